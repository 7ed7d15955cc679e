package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;

/**
 * A value as a Spark column.
 *
 * @param canFail whether computing it can throw, so that Spark must not move a filter on it
 */
record Col(Term code, boolean canBeNull, boolean canFail) {
    static Col named(String name, boolean canBeNull) {
        return new Col(SparkCall.column(name), canBeNull, false);
    }

    /** One that is made of a value which the driver computes. */
    static Col ofDriver(Term code, Term value) {
        return new Col(code, value.type().canBeNone(), Terms.canFail(value));
    }

    /** One that is null when any of its parts is. */
    static Col from(Term code, List<Col> parts) {
        return new Col(
                code, parts.stream().anyMatch(Col::canBeNull), parts.stream().anyMatch(Col::canFail));
    }

    Col with(Term other) {
        return new Col(other, canBeNull, canFail);
    }

    Col nullable(boolean isNullable) {
        return new Col(code, isNullable, canFail);
    }

    Col failing(boolean fails) {
        return new Col(code, canBeNull, canFail || fails);
    }

    boolean isNamed() {
        return code instanceof SparkCall call && call.method().equals("col");
    }

    /** A condition that is false for null. */
    Col twoValued() {
        return canBeNull
                ? new Col(SparkCall.function("coalesce", code, SparkCall.function("lit", Term.FALSE)), false, canFail)
                : this;
    }
}
