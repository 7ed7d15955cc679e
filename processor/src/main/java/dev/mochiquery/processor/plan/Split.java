package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Cuts the rows of the step before it into chunks that run in parallel. A chunk goes through the steps that work row
 * by row, and into the next step, or the query's ending, which merges the chunks in order.
 */
public record Split() implements Step {
    /** Whether the rows that come out of these steps are still in chunks. */
    public static boolean isOpenAfter(List<Step> steps) {
        int at = steps.size() - 1;
        while (at >= 0 && goesThrough(steps.get(at))) {
            at--;
        }
        return at >= 0 && steps.get(at) instanceof Split;
    }

    /** Whether the step can take each chunk without knowing of the others. */
    public static boolean goesThrough(Step step) {
        return step instanceof Step.Filter
                || step instanceof Step.Bind
                || step instanceof Step.Scan
                || step instanceof Numbering
                || (step instanceof Probe probe && probe.kind() != Step.JoinKind.FULL)
                || (step instanceof Step.Sort sort && sort.keys().isEmpty());
    }

    /** Whether any query in the node is split. */
    public static boolean isIn(Node node) {
        return Terms.any(
                node, inner -> inner instanceof Query query && query.steps().contains(new Split()));
    }

    @Override
    public Step map(UnaryOperator<Term> change) {
        return this;
    }
}
