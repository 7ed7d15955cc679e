package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value that the driver computes, as a column. If that fails, the first row that needs the value does.
 *
 * @param roundsUp null unless it is compared by order, and so may be rounded to what Spark can hold
 */
public record Literal(Term value, @Nullable Boolean roundsUp) implements Term {
    @Override
    public Type type() {
        return SparkCall.OPAQUE;
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Literal(change.apply(value), roundsUp);
    }
}
