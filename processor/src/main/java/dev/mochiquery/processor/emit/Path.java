package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import org.jspecify.annotations.Nullable;

/** A variable, or one field of it: the smallest thing that an operator can hold on to for later. */
record Path(Variable variable, @Nullable String field) {
    static @Nullable Path of(Term term) {
        if (term instanceof Term.Field field && Terms.bare(field.target()) instanceof Term.Ref ref) {
            return new Path(ref.variable(), field.name());
        }
        return term instanceof Term.Ref ref ? new Path(ref.variable(), null) : null;
    }

    Path whole() {
        return new Path(variable, null);
    }
}
