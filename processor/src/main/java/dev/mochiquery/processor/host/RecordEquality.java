package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Tells a record's own {@code equals} from the one that Java supplies, which compilers show just like any other. */
final class RecordEquality {
    private RecordEquality() {}

    static boolean isCustom(Round round, TypeElement record) {
        return round.classFileOf(record)
                .map(file -> !file.hasGeneratedEquals())
                .orElseGet(() -> ElementFilter.methodsIn(round.membersOf(record)).stream()
                        .anyMatch(method -> isEquals(method) && isWrittenByHand(round, method)));
    }

    private static boolean isEquals(ExecutableElement method) {
        return method.getSimpleName().contentEquals("equals")
                && method.getParameters().size() == 1
                && TypeName.get(method.getParameters().get(0).asType()).equals(ClassName.OBJECT);
    }

    /** The one that Java supplies is final, and has no annotations and no source. */
    private static boolean isWrittenByHand(Round round, ExecutableElement equals) {
        if (!equals.getModifiers().contains(Modifier.FINAL)
                || !equals.getAnnotationMirrors().isEmpty()) {
            return true;
        }
        return round.isEclipse()
                ? round.hasSource(equals)
                        && !EclipseBindings.isSynthetic(equals).orElseGet(() -> hasMadeUpName(equals))
                : round.hasTree(equals);
    }

    /** Only a guess, since a user may choose that name too. */
    private static boolean hasMadeUpName(ExecutableElement equals) {
        return equals.getParameters().get(0).getSimpleName().contentEquals("arg0");
    }
}
