package dev.mochiquery.processor.ir;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A method's body, as a term that fits its return type.
 *
 * @param parameters one variable for each of the method's parameters
 * @param requiredSources the parameters that must not be null
 */
public record CheckedQuery(
        List<Variable> parameters, List<Variable> requiredSources, Map<Variable, Hints> hints, Term body) {
    public CheckedQuery with(Term other) {
        return new CheckedQuery(parameters, requiredSources, hints, other);
    }

    /** The hints of a list that is a parameter. */
    public Optional<Hints> hintsOf(Term list) {
        return Terms.bare(list) instanceof Term.Ref ref
                ? Optional.ofNullable(hints.get(ref.variable()))
                : Optional.empty();
    }
}
