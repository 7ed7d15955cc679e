package dev.mochiquery.processor.ir;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a source parameter's annotations say about it.
 *
 * @param element the variable that the terms use for one of its rows
 * @param rows negative if it is not known
 * @param isBounded whether it is a stream that ends
 */
public record Hints(
        Variable element, List<Term> sortedBy, @Nullable Term unique, long rows, boolean isBounded) {
    /** One of the terms, for the rows of a scan. */
    public Term forRow(Term key, Variable row) {
        return Terms.substitute(key, Map.of(element, new Term.Ref(row)));
    }
}
