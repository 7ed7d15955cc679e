package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A column that the executors compute with generated Java.
 *
 * @param code planned on its own. Its first parameter is the record of the argument, and the rest are the shipped values
 * @param argument a struct
 * @param shipped values of the driver's
 */
public record Udf(CheckedQuery code, Term argument, List<Term> shipped, Origin origin) implements Term {
    @Override
    public Type type() {
        return SparkCall.OPAQUE;
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Udf(code, change.apply(argument), Terms.each(shipped, change), origin);
    }
}
