package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.QueryText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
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

    private InterfaceReader(ProcessingEnvironment environment, TypeElement element) {
        this.element = element;
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
        javaTypes = new JavaTypes(environment, elements.getPackageOf(element));
    }

    /** Throws {@link Unresolved} if the interface depends on something that is not there yet. */
    public static QueryInterface read(ProcessingEnvironment environment, TypeElement element) {
        return new InterfaceReader(environment, element).read();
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
        List<QueryMethod.Parameter> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            TypeMirror type = signature.getParameterTypes().get(parameters.size());
            parameters.add(new QueryMethod.Parameter(
                    parameter.getSimpleName().toString(), javaTypes.declared(type, parameter.asType(), parameter)));
        }
        return new QueryMethod(
                method,
                method.getSimpleName().toString(),
                element.getSimpleName() + "." + method.getSimpleName(),
                textOf(method),
                signature.getTypeVariables().stream().map(TypeVariableName::get).toList(),
                parameters,
                method.isVarArgs(),
                javaTypes.declared(signature.getReturnType(), method.getReturnType(), method),
                Annotations.suppressedWarnings(method),
                new JavaWorld(javaTypes));
    }

    private static @Nullable QueryText textOf(ExecutableElement method) {
        Object value = Annotations.find(method, Annotations.QUERY)
                .map(annotation -> Annotations.value(annotation, "value").orElse("<error>"))
                .orElse(null);
        // javac gives this string for a constant that does not exist yet.
        if (value != null && (value.equals("<error>") || !(value instanceof String))) {
            throw new Unresolved("the query of " + method.getSimpleName());
        }
        return value == null ? null : new QueryText((String) value);
    }
}
