package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A column that is made of a value which the driver computes. If that fails, the first row that needs the column does.
 *
 * @param method the runtime's, which takes the value, its encoder and then the other arguments
 * @param columnType the type of the column's values
 */
public record Literal(String method, Term value, List<Term> others, Type columnType) implements Term {
    static Literal of(Term value) {
        return new Literal("literal", value, List.of(), value.type());
    }

    /** For a comparison by order, in which it may be rounded to what Spark can hold. */
    static Literal bound(Term value, boolean roundsUp) {
        return new Literal("bound", value, List.of(roundsUp ? Term.TRUE : Term.FALSE), value.type());
    }

    /** Whether a column equals it, which is false if Spark cannot hold it. */
    static Literal isEqual(Term value, Term column) {
        return new Literal("isEqual", value, List.of(column), Type.BOOL);
    }

    @Override
    public Type type() {
        return SparkCall.OPAQUE;
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Literal(method, change.apply(value), Terms.each(others, change), columnType);
    }
}
