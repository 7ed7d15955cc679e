package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** A join key that is none where computing it fails. Such a row could never have reached the result. */
public record OrNone(Term value) implements Term {
    @Override
    public Type type() {
        return value.type().with(Presence.OPTIONAL);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new OrNone(change.apply(value));
    }
}
