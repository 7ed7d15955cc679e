package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads an interface that holds queries. */
public final class InterfaceReader {
    private final Round round;

    private final Types types;
    private final TypeElement element;
    private final JavaTypes javaTypes;

    private InterfaceReader(Round round, TypeElement element, @Nullable String pendingRow) {
        this.element = element;
        this.round = round;
        types = round.types;
        javaTypes = new JavaTypes(round, element, pendingRow);
    }

    /** Throws {@link Unresolved} if the interface depends on something that is not there yet. */
    public static QueryInterface read(Round round, TypeElement element) {
        return new InterfaceReader(round, element, null).read();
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
        Optional<String> inside =
                Mirrors.partsOf(type).flatMap(part -> rowName(part).stream()).findFirst();
        if (!(type instanceof DeclaredType declared)) {
            return inside;
        }
        boolean isRow = Hierarchy.isMissing(type)
                || Annotations.find(declared.asElement(), Annotations.GENERATED).isPresent();
        return inside.isEmpty() && isRow
                ? Optional.of(declared.asElement().getSimpleName().toString())
                : inside;
    }

    /** One method, in whose result the row type has the error type. */
    public static QueryMethod readForRow(Round round, ExecutableElement method, String rowName) {
        return new InterfaceReader(round, Round.ownerOf(method), rowName)
                .method(new AbstractMethod(round, Round.ownerOf(method), method));
    }

    static ClassName implementationOf(TypeElement element) {
        ClassName name = ClassName.get(element);
        return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + "Impl");
    }

    private QueryInterface read() {
        Set<String> hiddenNames = new TreeSet<>(round.hidingNamesIn(Round.packageOf(element)));
        Set<String> memberNames = new HashSet<>(hiddenNames);
        for (DeclaredType supertype : round.hierarchy.supertypesOf(element.asType())) {
            for (Element member : round.membersOf(supertype.asElement())) {
                memberNames.add(member.getSimpleName().toString());
                if (!(member instanceof ExecutableElement)) {
                    hiddenNames.add(member.getSimpleName().toString());
                }
            }
        }
        List<AbstractMethod> methods = abstractMethods();
        return new QueryInterface(
                element,
                javaTypes.names.of(element.asType()),
                implementationOf(element),
                element.getTypeParameters().stream()
                        .map(variable -> declaration(variable, variable.getBounds()))
                        .toList(),
                Annotations.find(element, Annotations.QUERIES)
                        .flatMap(options -> Annotations.value(options, "componentModel"))
                        .orElse("")
                        .toString(),
                methods.stream().map(this::method).toList(),
                methods.stream().flatMap(method -> conflictIn(method).stream()).toList(),
                memberNames,
                hiddenNames,
                types.isSubtype(
                        element.asType(), round.library(Serializable.class).asType()),
                javaTypes.lints);
    }

    private TypeVariableName declaration(Element variable, List<? extends TypeMirror> bounds) {
        bounds.forEach(javaTypes.lints::noteIfRaw);
        return javaTypes.names.declaration(variable, bounds);
    }

    /** The same text is another query if its parameters have other names, or if it sees other rules. */
    private Optional<Problem> conflictIn(AbstractMethod method) {
        List<ExecutableElement> queries = method.queries();
        boolean differ = queries.size() > 1
                && queries.stream()
                                .map(query -> List.of(
                                        Objects.requireNonNull(textOf(query, Annotations.QUERY))
                                                .content(),
                                        ParameterNames.of(round, query),
                                        rules(Round.ownerOf(query)).stream()
                                                .map(shared -> shared.text().content())
                                                .toList()))
                                .distinct()
                                .count()
                        > 1;
        return differ
                ? Optional.of(SetupProblems.conflictingQueries(
                        queries.get(0).getSimpleName().toString(),
                        queries.stream()
                                .map(query ->
                                        Round.ownerOf(query).getSimpleName().toString())
                                .toList()))
                : Optional.empty();
    }

    private List<AbstractMethod> abstractMethods() {
        List<ExecutableElement> objectMethods = ElementFilter.methodsIn(round.membersOf(round.library(Object.class)));
        return javaTypes.hierarchy.methodsOf((DeclaredType) element.asType()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> objectMethods.stream()
                        .noneMatch(inherited -> inherited.getSimpleName().contentEquals(method.getSimpleName())
                                && inherited.getModifiers().contains(Modifier.PUBLIC)
                                && types.isSubsignature(
                                        (ExecutableType) method.asType(), (ExecutableType) inherited.asType())))
                .map(method -> new AbstractMethod(round, element, method))
                .toList();
    }

    private QueryMethod method(AbstractMethod merged) {
        ExecutableElement method = merged.queries().stream().findFirst().orElse(merged.mostSpecific);
        ExecutableType signature = merged.signature;
        javaTypes.lints.noteIfDeprecated(element);
        MirrorClass self = javaTypes.classOf(element.asType());
        Optional<List<String>> names = ParameterNames.of(round, method);
        List<QueryMethod.Parameter> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            int index = parameters.size();
            parameters.add(parameter(
                    parameter,
                    names.map(known -> known.get(index)).orElse("arg" + index),
                    javaTypes.parameter(signature.getParameterTypes().get(index), method, index, self)));
        }
        return new QueryMethod(
                method,
                method.getSimpleName().toString(),
                element.getSimpleName() + "." + method.getSimpleName(),
                textOf(method, Annotations.QUERY),
                merged.typeVariables().entrySet().stream()
                        .map(variable -> declaration(variable.getKey(), variable.getValue()))
                        .toList(),
                parameters,
                method.isVarArgs(),
                javaTypes.declared(signature.getReturnType(), method, self),
                merged.checkedExceptions().stream()
                        .<JavaClass>map(javaTypes::classOf)
                        .toList(),
                hiddenTypeIn(merged),
                names.isPresent(),
                rules(Round.ownerOf(method)),
                Annotations.suppressedWarnings(method),
                new JavaWorld(javaTypes, element, method, signature));
    }

    private @Nullable String hiddenTypeIn(AbstractMethod method) {
        List<TypeMirror> bounds =
                method.typeVariables().values().stream().flatMap(List::stream).toList();
        return Stream.of(
                        method.signature.getParameterTypes(),
                        List.of(method.signature.getReturnType()),
                        method.checkedExceptions(),
                        bounds)
                .<TypeMirror>flatMap(List::stream)
                .flatMap(type -> javaTypes.access.hiddenPartOf(type).stream())
                .map(type -> type.getQualifiedName().toString())
                .findFirst()
                .orElse(null);
    }

    private static QueryMethod.Parameter parameter(VariableElement parameter, String name, JavaType type) {
        List<String> sortedBy = Annotations.find(parameter, "dev.mochiquery.Sorted")
                .map(sorted -> Annotations.strings(sorted, "by"))
                .map(fields -> fields.isEmpty() ? List.of("") : fields)
                .orElse(List.of());
        String unique = Annotations.find(parameter, "dev.mochiquery.Unique")
                .map(hint -> Annotations.value(hint, "value").orElse("").toString())
                .orElse(null);
        Object rows = Annotations.find(parameter, "dev.mochiquery.Rows")
                .flatMap(hint -> Annotations.value(hint, "value"))
                .orElse(-1);
        return new QueryMethod.Parameter(
                name,
                type,
                sortedBy,
                unique,
                rows instanceof Number number ? number.longValue() : -1,
                Annotations.find(parameter, "dev.mochiquery.Bounded").isPresent());
    }

    private List<QueryMethod.Rules> rules(TypeElement owner) {
        List<QueryMethod.Rules> rules = new ArrayList<>();
        for (DeclaredType supertype : javaTypes.hierarchy.supertypesOf(owner.asType())) {
            QueryText text = textOf(supertype.asElement(), Annotations.RULES);
            if (text != null) {
                rules.add(0, new QueryMethod.Rules(text, (TypeElement) supertype.asElement()));
            }
        }
        return rules;
    }

    private static @Nullable QueryText textOf(Element owner, String annotationName) {
        AnnotationMirror annotation = Annotations.find(owner, annotationName).orElse(null);
        if (annotation == null) {
            return null;
        }
        if (Annotations.value(annotation, "value").orElse(null) instanceof String text) {
            return new QueryText(text);
        }
        throw Annotations.missingFrom(annotation);
    }
}
