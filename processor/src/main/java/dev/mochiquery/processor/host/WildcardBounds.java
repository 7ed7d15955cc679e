package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** Gives a wildcard the bound that its class declares: for {@code Box<T extends Id>}, a {@code Box<?>} holds an {@code Id}. */
final class WildcardBounds {
    private final JavaTypes javaTypes;
    private final Types types;

    WildcardBounds(JavaTypes javaTypes) {
        this.javaTypes = javaTypes;
        types = javaTypes.types;
    }

    TypeMirror addedTo(TypeMirror type) {
        if (!(type instanceof DeclaredType declared)) {
            return type;
        }
        List<? extends TypeParameterElement> variables = ((TypeElement) declared.asElement()).getTypeParameters();
        return withArguments(
                declared,
                (argument, i) ->
                        isUnbounded(argument) ? boundOf(variables.get(i)).orElse(argument) : argument);
    }

    private static boolean isUnbounded(TypeMirror argument) {
        return argument instanceof WildcardType wildcard
                && wildcard.getExtendsBound() == null
                && wildcard.getSuperBound() == null;
    }

    /** A wildcard has room for one bound, so it gets the first. */
    private Optional<TypeMirror> boundOf(TypeParameterElement variable) {
        return variable.getBounds().stream()
                .findFirst()
                .filter(bound -> bound.getKind() == TypeKind.DECLARED
                        && !TypeName.get(bound).equals(ClassName.OBJECT))
                .map(bound -> withArguments(
                        (DeclaredType) bound,
                        (argument, i) -> hasVariable(argument) ? types.getWildcardType(null, null) : argument))
                .filter(bound -> javaTypes.access.hiddenPartOf(bound).isEmpty())
                .map(bound -> types.getWildcardType(bound, null));
    }

    private static boolean hasVariable(TypeMirror type) {
        return type instanceof TypeVariable || Mirrors.partsOf(type).anyMatch(WildcardBounds::hasVariable);
    }

    private TypeMirror withArguments(DeclaredType type, BiFunction<TypeMirror, Integer, TypeMirror> change) {
        List<TypeMirror> written = List.copyOf(type.getTypeArguments());
        List<TypeMirror> arguments = IntStream.range(0, written.size())
                .mapToObj(i -> change.apply(written.get(i), i))
                .toList();
        return arguments.equals(written) ? type : Mirrors.rebuilt(types, type, type.getEnclosingType(), arguments);
    }
}
