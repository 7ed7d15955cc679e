package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Finds the ways to call a Java method with some arguments. Whether they fit is for the checker to say. */
final class MethodLookup {
    private final JavaTypes javaTypes;

    MethodLookup(JavaTypes javaTypes) {
        this.javaTypes = javaTypes;
    }

    /** The accessible methods that a value of the type has, each with the type that it is a member of. */
    Map<ExecutableElement, DeclaredType> methodsOf(TypeMirror type) {
        Map<ExecutableElement, DeclaredType> methods = new LinkedHashMap<>();
        for (DeclaredType owner :
                type instanceof DeclaredType declared ? List.of(declared) : javaTypes.supertypesOf(type)) {
            javaTypes.methodsOf(owner).stream()
                    .filter(javaTypes::isAccessible)
                    .forEach(method -> methods.putIfAbsent(method, owner));
        }
        return methods;
    }

    /** {@code arguments} has null for one that gives no hint of its type. */
    List<JavaMethod> find(TypeMirror type, String name, List<@Nullable TypeMirror> arguments) {
        Map<ExecutableElement, DeclaredType> named = methodsOf(type);
        named.keySet().removeIf(method -> !method.getSimpleName().contentEquals(name));
        List<JavaMethod> ways = new ArrayList<>();
        named.forEach((method, owner) -> {
            int count = method.getParameters().size();
            if (count == arguments.size()) {
                way(method, owner, arguments, false, named.size() > 1).ifPresent(ways::add);
            }
            if (method.isVarArgs() && arguments.size() >= count - 1) {
                way(method, owner, arguments, true, named.size() > 1).ifPresent(ways::add);
            }
        });
        return ways;
    }

    private Optional<JavaMethod> way(
            ExecutableElement method,
            DeclaredType owner,
            List<@Nullable TypeMirror> arguments,
            boolean isSpread,
            boolean overloaded) {
        boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
        ExecutableType signature =
                (ExecutableType) (isStatic ? method.asType() : javaTypes.types.asMemberOf(owner, method));
        int last = method.getParameters().size() - 1;
        Generics generics = new Generics(javaTypes, signature);
        List<TypeMirror> wanted = new ArrayList<>();
        for (TypeMirror argument : arguments) {
            TypeMirror parameter = signature.getParameterTypes().get(Math.min(wanted.size(), last));
            parameter = isSpread && wanted.size() >= last ? ((ArrayType) parameter).getComponentType() : parameter;
            // Only a value of a wildcard's lower bound is sure to fit it.
            parameter = parameter instanceof WildcardType wildcard ? wildcard.getSuperBound() : parameter;
            if (parameter == null) {
                return Optional.empty();
            }
            wanted.add(parameter);
            if (argument != null) {
                generics.infer(parameter, argument);
            }
        }
        return generics.typeArguments().map(typeArguments -> {
            List<JavaType> parameters = new ArrayList<>();
            for (TypeMirror type : wanted) {
                VariableElement parameter = method.getParameters().get(Math.min(parameters.size(), last));
                parameters.add(javaTypes.declared(generics.fill(type), parameter.asType(), parameter));
            }
            return new JavaMethod(
                    method.getSimpleName().toString(),
                    isStatic ? ClassName.get((TypeElement) owner.asElement()) : null,
                    typeArguments,
                    parameters,
                    isSpread,
                    javaTypes.declared(generics.fill(signature.getReturnType()), method.getReturnType(), method),
                    overloaded || method.isVarArgs(),
                    signature.getThrownTypes().stream()
                            .filter(javaTypes::isChecked)
                            .map(Object::toString)
                            .findFirst()
                            .orElse(null),
                    method);
        });
    }
}
