package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.stream.Stream;

/** Runs every join as nested loops. */
final class LoopJoins implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        return query.withSteps(query.steps().stream()
                .flatMap(step -> step instanceof Step.Join join ? asLoops(join).stream() : Stream.of(step))
                .toList());
    }

    /** The right side is read again for each left row if it can be, and is otherwise held. */
    static List<Step> asLoops(Step.Join join) {
        List<Step> right = join.right().steps();
        boolean isRowByRow = right.stream()
                .allMatch(
                        step -> step instanceof Step.Scan || step instanceof Step.Filter || step instanceof Step.Bind);
        if (join.kind() == Step.JoinKind.INNER && isRowByRow) {
            return join.on().equals(Term.TRUE) ? right : Terms.concat(right, List.of(new Step.Filter(join.on())));
        }
        Index rows = new Index(right, Term.TRUE, List.of(), IndexLayout.Chains.PLAIN, false, nameOf(join));
        return List.of(new Probe(
                join.kind(),
                rows.layout().joinMethod(),
                Term.TRUE,
                rows,
                List.of(),
                List.of(),
                join.on(),
                variablesOf(join)));
    }

    static String nameOf(Step.Join join) {
        return join.right().steps().get(0) instanceof Step.Scan scan ? Terms.hint(scan.list(), "rows") : "rows";
    }

    static List<Variable> variablesOf(Step.Join join) {
        return Terms.concat(List.of(new Variable("match", Type.of(Shape.Int.INT))), join.binds());
    }
}
