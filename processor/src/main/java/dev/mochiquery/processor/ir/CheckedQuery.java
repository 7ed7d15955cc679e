package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Reactive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A method's body, as a term that fits its return type.
 *
 * @param parameters one variable for each of the method's parameters
 * @param requiredSources the parameters that must not be null
 * @param delivery null unless the result is a stream or a future
 */
public record CheckedQuery(
        List<Variable> parameters,
        List<Variable> requiredSources,
        Map<Variable, Hints> hints,
        @Nullable Delivery delivery,
        Span text,
        Term body) {
    /** A result that comes later. {@code value} is the place of its one value, unless it has rows. */
    public record Delivery(Reactive type, @Nullable JavaType value) {}

    public CheckedQuery with(Term other) {
        return new CheckedQuery(parameters, requiredSources, hints, delivery, text, other);
    }

    /** The hints of a list that is a parameter. */
    public Optional<Hints> hintsOf(Term list) {
        return Terms.bare(list) instanceof Term.Ref ref
                ? Optional.ofNullable(hints.get(ref.variable()))
                : Optional.empty();
    }
}
