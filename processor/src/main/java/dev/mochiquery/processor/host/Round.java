package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;

/** The compiler during one round of processing. Elements do not outlive their round, and neither does what is cached here. */
public final class Round {
    final ProcessingEnvironment environment;
    final Elements elements;
    final Types types;
    final Hierarchy hierarchy;

    /** The top-level types that this round or an earlier one was given as source. */
    private final Set<String> sourceTypes;
    /** The rows that were generated from a query with an error. */
    private final Set<ClassName> brokenRows;

    private final Map<TypeElement, Optional<ClassFile>> classFiles = new HashMap<>();
    private final Map<TypeElement, List<? extends Element>> members = new HashMap<>();
    private final Map<PackageElement, Set<String>> hidingNames = new HashMap<>();
    private final Map<Class<?>, TypeElement> libraryTypes = new HashMap<>();
    private final Map<ClassName, Optional<TypeElement>> optionalTypes = new HashMap<>();
    private final Map<Element, Integer> methodPositions = new HashMap<>();

    public Round(ProcessingEnvironment environment, Set<String> sourceTypes, Set<ClassName> brokenRows) {
        this.brokenRows = brokenRows;
        this.environment = environment;
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
        hierarchy = new Hierarchy(this);
        this.sourceTypes = sourceTypes;
    }

    public Filer filer() {
        return environment.getFiler();
    }

    public void note(String text) {
        environment.getMessager().printMessage(Diagnostic.Kind.NOTE, text);
    }

    public Optional<TypeElement> findType(String canonicalName) {
        return Optional.ofNullable(elements.getTypeElement(canonicalName));
    }

    /** Whether code beside an element can use a library's class. In a named module, it takes a {@code requires}. */
    public boolean sees(Element viewer, ClassName type) {
        ModuleElement module = elements.getModuleOf(viewer);
        return (module == null || module.isUnnamed())
                ? findType(type.canonicalName()).isPresent()
                : elements.getTypeElement(module, type.canonicalName()) != null;
    }

    /** A class of the JDK. */
    TypeElement library(Class<?> type) {
        return libraryTypes.computeIfAbsent(type, unused -> elements.getTypeElement(type.getCanonicalName()));
    }

    /** Whether Gradle runs the compiler, and has let us at its trees. */
    boolean isGradle() {
        return !isEclipse()
                && SourceTrees.isGradles(environment)
                && SourceTrees.of(environment).isPresent();
    }

    Optional<TypeElement> optionalLibrary(ClassName type) {
        return optionalTypes.computeIfAbsent(type, unused -> findType(type.canonicalName()));
    }

    boolean isEclipse() {
        return elements.getClass().getName().startsWith("org.eclipse.");
    }

    /** ECJ's own {@code getPackageOf} throws for a record's component. */
    public static PackageElement packageOf(Element element) {
        return element instanceof PackageElement found ? found : packageOf(parentOf(element));
    }

    /** For anything inside a package, which always has one. */
    static Element parentOf(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }

    public static TypeElement ownerOf(ExecutableElement method) {
        return (TypeElement) parentOf(method);
    }

    /** Whether it is being compiled, as opposed to being read from a class file. */
    public boolean hasSource(Element element) {
        if (!(element.getEnclosingElement() instanceof PackageElement)) {
            return hasSource(parentOf(element));
        }
        // What javac finds on the source path by itself is given to no round. Gradle gives them class files too.
        return (!isGradle()
                        && sourceTypes.contains(
                                ((TypeElement) element).getQualifiedName().toString()))
                || hasTree(element);
    }

    /** Whether javac has its source. */
    boolean hasTree(Element element) {
        return !isEclipse() && SourceTrees.has(environment, element);
    }

    /** Empty for a type that has source, whose class file could be stale, and for the JDK's, which hide nothing. */
    Optional<ClassFile> classFileOf(TypeElement type) {
        return classFiles.computeIfAbsent(
                type, unused -> isInJdk(type) || hasSource(type) ? Optional.empty() : ClassFile.find(this, type));
    }

    /** In the order in which they were declared, which ECJ does not keep for a class file. The JDK's are sorted. */
    List<? extends Element> membersOf(Element owner) {
        return members.computeIfAbsent((TypeElement) owner, type -> {
            List<Element> all = new ArrayList<>(type.getEnclosedElements());
            if (isInJdk(type)) {
                all.sort(Comparator.comparing(
                                (Element member) -> member.getSimpleName().toString())
                        .thenComparing(
                                member -> member instanceof ExecutableElement method ? signatureOf(method) : ""));
            } else if (isEclipse()) {
                classFileOf(type).ifPresent(file -> all.sort(Comparator.comparing(file::positionOf)));
            }
            return all;
        });
    }

    /** Its number among the methods that its type declares. */
    public int positionOf(ExecutableElement method) {
        if (!methodPositions.containsKey(method)) {
            List<ExecutableElement> methods =
                    ElementFilter.methodsIn(parentOf(method).getEnclosedElements());
            for (int i = 0; i < methods.size(); i++) {
                methodPositions.put(methods.get(i), i);
            }
        }
        return Objects.requireNonNull(methodPositions.get(method));
    }

    boolean isInBrokenRow(TypeElement type) {
        return !brokenRows.isEmpty() && brokenRows.contains(ClassName.get(type).topLevelClassName());
    }

    static boolean isInJdk(TypeElement type) {
        return type.getQualifiedName().toString().startsWith("java.");
    }

    /** Its name and the erasures of its parameters, as in {@code top(java.util.List,int)}. */
    String erasedSignatureOf(ExecutableElement method) {
        return method.getParameters().stream()
                .map(parameter ->
                        TypeName.get(types.erasure(parameter.asType())).toString())
                .collect(Collectors.joining(
                        ",",
                        (method.getKind() == ElementKind.CONSTRUCTOR ? "<init>" : method.getSimpleName()) + "(",
                        ")"));
    }

    /** The same under every compiler, as {@code toString} is not. */
    static String signatureOf(ExecutableElement method) {
        String parameters = method.getParameters().stream()
                .map(parameter -> TypeName.get(parameter.asType()).toString())
                .collect(Collectors.joining(","));
        return method.getSimpleName() + "("
                + (method.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")";
    }

    /**
     * The names of a package's types that make it unsafe to use any other class by that name: those that hide one of
     * {@code java.lang}, and all those of the unnamed package, which have no longer name to fall back on.
     */
    Set<String> hidingNamesIn(PackageElement home) {
        return hidingNames.computeIfAbsent(
                home,
                unused -> ElementFilter.typesIn(home.getEnclosedElements()).stream()
                        .map(type -> type.getSimpleName().toString())
                        .filter(name -> home.isUnnamed()
                                || findType("java.lang." + name).isPresent())
                        .collect(Collectors.toSet()));
    }
}
