package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.QueryText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads an interface that holds queries. */
public final class InterfaceReader {
    private final Elements elements;
    private final Types types;
    private final TypeElement element;
    private final JavaTypes javaTypes;

    private InterfaceReader(ProcessingEnvironment environment, TypeElement element, @Nullable String pendingRow) {
        this.element = element;
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
        javaTypes = new JavaTypes(environment, elements.getPackageOf(element), pendingRow);
    }

    /** Throws {@link Unresolved} if the interface depends on something that is not there yet. */
    public static QueryInterface read(ProcessingEnvironment environment, TypeElement element) {
        return new InterfaceReader(environment, element, null).read();
    }

    /** The interface's own methods that ask for their row type to be generated. */
    public static List<ExecutableElement> rowMethods(TypeElement element) {
        return ElementFilter.methodsIn(element.getEnclosedElements()).stream()
                .filter(method -> Annotations.find(method, Annotations.ROW).isPresent())
                .toList();
    }

    /** The name of the type in a method's result that does not exist yet, or that an earlier build generated. */
    public static Optional<String> rowName(ExecutableElement method) {
        return rowName(method.getReturnType());
    }

    private static Optional<String> rowName(TypeMirror type) {
        if (!(type instanceof DeclaredType declared)) {
            return type instanceof ArrayType array ? rowName(array.getComponentType()) : Optional.empty();
        }
        Optional<String> inside = declared.getTypeArguments().stream()
                .flatMap(argument -> rowName(argument).stream())
                .findFirst();
        boolean isRow = type.getKind() == TypeKind.ERROR
                || Annotations.find(declared.asElement(), Annotations.GENERATED).isPresent();
        return inside.isEmpty() && isRow
                ? Optional.of(declared.asElement().getSimpleName().toString())
                : inside;
    }

    /** One method, in whose result the row type has the error type. */
    public static QueryMethod readForRow(ProcessingEnvironment environment, ExecutableElement method, String rowName) {
        return new InterfaceReader(environment, ownerOf(method), rowName).method(method);
    }

    /** What keeps another class in the package from implementing the interface, if anything does. */
    public static Optional<String> whyNotImplementable(TypeElement element) {
        for (Element scope = element; scope instanceof TypeElement; scope = scope.getEnclosingElement()) {
            if (scope.getModifiers().contains(Modifier.PRIVATE)) {
                return Optional.of(scope == element ? "private" : "inside a private class");
            }
        }
        return element.getModifiers().contains(Modifier.SEALED) ? Optional.of("sealed") : Optional.empty();
    }

    private QueryInterface read() {
        ClassName name = ClassName.get(element);
        ClassName implementation = ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + "Impl");
        Set<String> memberNames = new HashSet<>();
        Set<String> hiddenNames = new TreeSet<>();
        for (Element member : elements.getAllMembers(element)) {
            memberNames.add(member.getSimpleName().toString());
            if (member instanceof TypeElement) {
                hiddenNames.add(member.getSimpleName().toString());
            }
        }
        for (TypeElement sibling :
                ElementFilter.typesIn(elements.getPackageOf(element).getEnclosedElements())) {
            if (elements.getTypeElement("java.lang." + sibling.getSimpleName()) != null) {
                hiddenNames.add(sibling.getSimpleName().toString());
            }
        }
        return new QueryInterface(
                element,
                TypeName.get(element.asType()),
                implementation,
                element.getTypeParameters().stream().map(TypeVariableName::get).toList(),
                Annotations.find(element, Annotations.QUERIES)
                        .flatMap(options -> Annotations.value(options, "componentModel"))
                        .orElse("")
                        .toString(),
                abstractMethods().stream().map(this::method).toList(),
                memberNames,
                hiddenNames);
    }

    private List<ExecutableElement> abstractMethods() {
        List<ExecutableElement> objectMethods = ElementFilter.methodsIn(
                elements.getTypeElement(Object.class.getName()).getEnclosedElements());
        return javaTypes.methodsOf((DeclaredType) element.asType()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> objectMethods.stream()
                        .noneMatch(inherited -> inherited.getModifiers().contains(Modifier.PUBLIC)
                                && elements.overrides(method, inherited, element)))
                .toList();
    }

    private QueryMethod method(ExecutableElement method) {
        ExecutableType signature = (ExecutableType) types.asMemberOf((DeclaredType) element.asType(), method);
        javaTypes.noteIfDeprecated(element);
        signature.getParameterTypes().forEach(javaTypes::noteIfRaw);
        javaTypes.noteIfRaw(signature.getReturnType());
        List<QueryMethod.Parameter> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            TypeMirror type = signature.getParameterTypes().get(parameters.size());
            parameters.add(parameter(parameter, type));
        }
        return new QueryMethod(
                method,
                method.getSimpleName().toString(),
                element.getSimpleName() + "." + method.getSimpleName(),
                textOf(method, Annotations.QUERY),
                signature.getTypeVariables().stream().map(TypeVariableName::get).toList(),
                parameters,
                method.isVarArgs(),
                javaTypes.declared(signature.getReturnType(), method.getReturnType(), method),
                rules(ownerOf(method)),
                Annotations.suppressedWarnings(method),
                new JavaWorld(javaTypes, element, method, signature));
    }

    private QueryMethod.Parameter parameter(VariableElement parameter, TypeMirror type) {
        List<String> sortedBy = Annotations.find(parameter, "dev.mochiquery.Sorted")
                .map(sorted -> Annotations.values(sorted, "by").stream()
                        .map(Object::toString)
                        .toList())
                .map(fields -> fields.isEmpty() ? List.of("") : fields)
                .orElse(List.of());
        String unique = Annotations.find(parameter, "dev.mochiquery.Unique")
                .map(hint -> Annotations.value(hint, "value").orElse("").toString())
                .orElse(null);
        Object rows = Annotations.find(parameter, "dev.mochiquery.Rows")
                .flatMap(hint -> Annotations.value(hint, "value"))
                .orElse(-1);
        return new QueryMethod.Parameter(
                parameter.getSimpleName().toString(),
                javaTypes.declared(type, parameter.asType(), parameter),
                sortedBy,
                unique,
                rows instanceof Number number ? number.longValue() : -1);
    }

    private List<QueryMethod.Rules> rules(TypeElement owner) {
        List<QueryMethod.Rules> rules = new ArrayList<>();
        for (DeclaredType supertype : javaTypes.supertypesOf(owner.asType())) {
            QueryText text = textOf(supertype.asElement(), Annotations.RULES);
            if (text != null) {
                rules.add(0, new QueryMethod.Rules(text, (TypeElement) supertype.asElement()));
            }
        }
        return rules;
    }

    private static @Nullable QueryText textOf(Element owner, String annotationName) {
        Object value = Annotations.find(owner, annotationName)
                .map(annotation -> Annotations.value(annotation, "value").orElse("<error>"))
                .orElse(null);
        // javac gives this string for a constant that does not exist yet.
        if (value != null && (value.equals("<error>") || !(value instanceof String))) {
            throw new Unresolved("the text on " + owner.getSimpleName());
        }
        return value == null ? null : new QueryText((String) value);
    }

    public static TypeElement ownerOf(ExecutableElement method) {
        return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    }
}
