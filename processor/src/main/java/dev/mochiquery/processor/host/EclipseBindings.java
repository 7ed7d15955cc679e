package dev.mochiquery.processor.host;

import java.util.Optional;
import javax.lang.model.element.ExecutableElement;

/** What ECJ knows of a member and its model does not show. */
final class EclipseBindings {
    private EclipseBindings() {}

    /** Whether Java supplies the member, as the model calls every one explicit. Empty if this version does not tell. */
    static Optional<Boolean> isSynthetic(ExecutableElement member) {
        try {
            Object binding = member.getClass().getField("_binding").get(member);
            return Optional.of(binding.getClass().getSimpleName().equals("SyntheticMethodBinding"));
        } catch (ReflectiveOperationException anotherVersion) {
            return Optional.empty();
        }
    }
}
