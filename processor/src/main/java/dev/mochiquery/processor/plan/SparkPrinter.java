package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.spark.Literal;
import dev.mochiquery.processor.plan.spark.Selected;
import dev.mochiquery.processor.plan.spark.SparkCall;
import dev.mochiquery.processor.plan.spark.Udf;
import dev.mochiquery.processor.type.Datasets;
import java.util.List;
import java.util.Optional;

/** Prints the calls that a plan makes of Spark. */
final class SparkPrinter {
    private final PlanPrinter plan;

    SparkPrinter(PlanPrinter plan) {
        this.plan = plan;
    }

    /** Empty for a term that has nothing to do with it. */
    Optional<String> text(Term term) {
        if (term instanceof SparkCall call) {
            return Optional.of(call(call));
        } else if (term instanceof Literal literal) {
            return Optional.of(
                    literal.method().equals("isEqual")
                            ? plan.list(literal.others()) + ".equalTo(" + plan.text(literal.value()) + ")"
                            : plan.text(literal.value()));
        } else if (term instanceof Udf udf) {
            return Optional.of("udf(" + plan.text(udf.code().body()) + ")");
        } else if (term instanceof Selected selected) {
            return Optional.of((Datasets.isDataset(selected.type()) ? "" : "collected ") + plan.text(selected.rows())
                    + ".select(" + plan.text(selected.value()) + ")");
        }
        return Optional.empty();
    }

    private String call(SparkCall call) {
        List<Term> arguments = call.arguments().stream()
                .filter(argument -> !(argument instanceof SparkCall.Leaf))
                .toList();
        if (call.method().equals("col") && arguments.get(0) instanceof Term.Constant name) {
            return String.valueOf(name.value());
        } else if (call.method().equals("lit")) {
            return plan.list(arguments);
        }
        return call.owner() != null
                ? call.method() + "(" + plan.list(arguments) + ")"
                : plan.text(arguments.get(0)) + "." + call.method() + "("
                        + plan.list(arguments.subList(1, arguments.size())) + ")";
    }
}
