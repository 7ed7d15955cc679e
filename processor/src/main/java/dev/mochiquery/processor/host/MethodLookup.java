package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Finds the ways to call a Java method with some arguments. Whether they fit is for the checker to say. */
final class MethodLookup {
    private final JavaTypes javaTypes;
    private final TypeElement implemented;
    private final TypeElement declaring;

    /** {@code declaring} has the query, and is the implemented interface or one of its parents. */
    MethodLookup(JavaTypes javaTypes, TypeElement implemented, TypeElement declaring) {
        this.implemented = implemented;
        this.declaring = declaring;
        this.javaTypes = javaTypes;
    }

    /** The accessible methods that a value of the type has, each with the type that it is a member of. */
    Map<ExecutableElement, DeclaredType> methodsOf(TypeMirror type) {
        return accessible(type, javaTypes.hierarchy::methodsOf);
    }

    Map<ExecutableElement, DeclaredType> methodsNamed(TypeMirror type, String name) {
        return accessible(type, owner -> javaTypes.hierarchy.methodsNamed(owner, name));
    }

    private Map<ExecutableElement, DeclaredType> accessible(
            TypeMirror type, Function<DeclaredType, List<ExecutableElement>> candidates) {
        Map<ExecutableElement, DeclaredType> methods = new LinkedHashMap<>();
        for (DeclaredType owner :
                type instanceof DeclaredType declared ? List.of(declared) : javaTypes.hierarchy.supertypesOf(type)) {
            candidates.apply(owner).stream()
                    .filter(javaTypes.access::allows)
                    .forEach(method -> methods.putIfAbsent(method, owner));
        }
        return methods;
    }

    /** {@code arguments} has null for one that gives no hint of its type. */
    List<JavaMethod> find(MirrorClass receiver, String name, List<@Nullable TypeMirror> arguments) {
        Map<ExecutableElement, DeclaredType> named = methodsNamed(receiver.withDeclaredBounds(), name);
        List<JavaMethod> ways = new ArrayList<>();
        named.forEach((method, owner) -> {
            int count = method.getParameters().size();
            if (count == arguments.size()) {
                way(method, receiver, owner, arguments, false, named.size() > 1).ifPresent(ways::add);
            }
            if (method.isVarArgs() && arguments.size() >= count - 1) {
                way(method, receiver, owner, arguments, true, named.size() > 1).ifPresent(ways::add);
            }
        });
        return ways;
    }

    private Optional<JavaMethod> way(
            ExecutableElement method,
            MirrorClass receiver,
            DeclaredType owner,
            List<@Nullable TypeMirror> arguments,
            boolean isSpread,
            boolean overloaded) {
        boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
        ExecutableType signature =
                isStatic ? (ExecutableType) method.asType() : javaTypes.hierarchy.signatureOf(owner, method);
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
            wanted.add(wanted.isEmpty() ? soughtIn(owner, method).orElse(parameter) : parameter);
            if (argument != null) {
                generics.infer(parameter, argument);
            }
        }
        boolean isOverloadedByHeir = isOverloadedByHeir(owner, method);
        return generics.typeArguments().map(typeArguments -> {
            List<JavaType> parameters = new ArrayList<>();
            for (TypeMirror type : wanted) {
                int index = Math.min(parameters.size(), last);
                Nullness nullness = receiver.nullness().ofParameter(method, index);
                parameters.add(
                        javaTypes.of(generics.fill(type), isSpread && index == last ? spread(nullness) : nullness));
            }
            return new JavaMethod(
                    method.getSimpleName().toString(),
                    isStatic ? ClassName.get((TypeElement) owner.asElement()) : null,
                    typeArguments,
                    parameters,
                    isSpread,
                    isSpread ? last : last + 1,
                    javaTypes.declared(generics.fill(signature.getReturnType()), method, receiver),
                    overloaded || method.isVarArgs() || isOverloadedByHeir,
                    isOverloadedByHeir && receiver.hiddenPart().isEmpty() ? receiver.name() : null,
                    javaTypes.hierarchy.checkedAmong(signature.getThrownTypes()).stream()
                            .map(generics::fill)
                            .<JavaClass>map(javaTypes::classOf)
                            .toList(),
                    method);
        });
    }

    private boolean isOverloadedByHeir(DeclaredType owner, ExecutableElement method) {
        String name = method.getSimpleName().toString();
        return owner.asElement().equals(declaring)
                && !javaTypes
                        .hierarchy
                        .methodsNamed(owner, name)
                        .containsAll(javaTypes.hierarchy.methodsNamed((DeclaredType) implemented.asType(), name));
    }

    /** These take an {@code Object}, so a long would be passed where only an {@code Integer} can be found. */
    private Optional<TypeMirror> soughtIn(DeclaredType owner, ExecutableElement method) {
        if (!TypeName.get(method.getParameters().get(0).asType()).equals(ClassName.OBJECT)) {
            return Optional.empty();
        }
        Hierarchy hierarchy = javaTypes.hierarchy;
        Optional<TypeMirror> sought = switch (method.getSimpleName().toString()) {
            case "get", "getOrDefault", "containsKey" ->
                hierarchy.argumentsOf(owner, Map.class).map(entry -> entry.get(0));
            case "containsValue" -> hierarchy.argumentsOf(owner, Map.class).map(entry -> entry.get(1));
            case "indexOf", "lastIndexOf" ->
                hierarchy.argumentsOf(owner, List.class).map(element -> element.get(0));
            default -> Optional.empty();
        };
        return sought.map(type -> type instanceof WildcardType wildcard ? wildcard.getExtendsBound() : type);
    }

    /** An annotation for declarations that stands before variable arguments is meant for each of them. */
    private static Nullness spread(Nullness array) {
        return array.mark() == Nullness.Mark.NULLABLE ? array.part(0).with(array.mark()) : array.part(0);
    }
}
