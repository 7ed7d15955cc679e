package dev.mochiquery.processor.host;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Finds what keeps every other class in its package from implementing an interface. */
public final class Obstacles {
    private Obstacles() {}

    public static Optional<Problem> find(Round round, TypeElement element) {
        return modifier(element)
                .map(SetupProblems::cannotImplement)
                .or(() -> hiddenBound(round, element))
                .or(() -> clashWithObject(round, element));
    }

    private static Optional<String> modifier(TypeElement element) {
        for (Element scope = element; scope instanceof TypeElement; scope = scope.getEnclosingElement()) {
            if (scope.getModifiers().contains(Modifier.PRIVATE)) {
                return Optional.of(scope == element ? "private" : "inside a private class");
            }
        }
        return element.getModifiers().contains(Modifier.SEALED) ? Optional.of("sealed") : Optional.empty();
    }

    private static Optional<Problem> hiddenBound(Round round, TypeElement element) {
        Access access = new Access(round.elements, Round.packageOf(element));
        return element.getTypeParameters().stream()
                .flatMap(variable -> variable.getBounds().stream())
                .flatMap(bound -> access.hiddenPartOf(bound).stream())
                .findFirst()
                .map(hidden -> SetupProblems.inaccessibleType(
                        null, hidden.getQualifiedName().toString()));
    }

    /** An interface does not inherit {@code clone} and {@code finalize}, so it may give them a result that no class can. */
    private static Optional<Problem> clashWithObject(Round round, TypeElement element) {
        return Stream.of("clone", "finalize")
                .flatMap(name -> round.hierarchy.methodsNamed((DeclaredType) element.asType(), name).stream())
                .filter(method -> method.getParameters().isEmpty() && !overridesObjects(method))
                .findFirst()
                .map(method ->
                        SetupProblems.clashesWithObject(method.getSimpleName().toString()));
    }

    private static boolean overridesObjects(ExecutableElement method) {
        TypeKind result = method.getReturnType().getKind();
        return method.getSimpleName().contentEquals("clone")
                ? result != TypeKind.VOID && !result.isPrimitive()
                : result == TypeKind.VOID;
    }
}
