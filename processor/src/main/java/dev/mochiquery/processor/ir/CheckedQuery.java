package dev.mochiquery.processor.ir;

import java.util.List;

/**
 * A method's body, as a term that fits its return type.
 *
 * @param parameters one variable for each of the method's parameters
 * @param requiredSources the parameters that must not be null
 */
public record CheckedQuery(List<Variable> parameters, List<Variable> requiredSources, Term body) {
    public CheckedQuery with(Term other) {
        return new CheckedQuery(parameters, requiredSources, other);
    }
}
