package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Map;

/** Asks a collection or an array for its size, instead of counting its elements. */
final class CountBySize implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        if (query instanceof Query.Fold fold
                && fold.steps().size() == 1
                && fold.steps().get(0) instanceof Step.Scan scan
                && !(scan.list() instanceof Term.Range)
                && !scan.list().type().isOneShot()
                && fold.aggregations().size() == 1
                && countsRows(fold.aggregations().get(0))) {
            Term size = Term.Apply.of(ListOperation.SIZE, List.of(scan.list()), Shape.Int.INT, Origin.NOWHERE);
            Term count = new Term.Default(size, Term.Constant.of(0), Type.COUNT);
            return Terms.substitute(
                    fold.result(), Map.of(fold.aggregations().get(0).variable(), count));
        }
        return query;
    }

    private static boolean countsRows(Aggregation aggregation) {
        return aggregation.aggregate() == Summary.COUNT
                && aggregation.steps().isEmpty()
                && aggregation.arguments().equals(List.of(Term.TRUE));
    }
}
