package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Numbering;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Joins the inputs in an order in which each has a key to the ones before it, and then puts the rows back in the
 * written order, if that could show.
 *
 * <pre>
 * from a in xs                           from a in xs
 * from b in ys                           join c in zs on a.k == c.k
 * from c in zs                   =&gt;      join b in ys on b.j == c.j
 * where a.k == c.k &amp;&amp; b.j == c.j         order by the positions of a and b
 * </pre>
 */
final class AvoidCrossProducts implements Rule {
    @Override
    public Term apply(Term body) {
        RowVariables rows = new RowVariables(body);
        Rule.OnQueries reorder = query -> reordered(query, rows);
        return reorder.apply(body);
    }

    private static Query reordered(Query given, RowVariables rows) {
        Query query = given;
        // A query that is not tied to an outer row has nothing to look its first input up by.
        int at = rows.readBy(query.steps()).isEmpty() ? 1 : 0;
        while (at < query.steps().size()) {
            JoinRun run = new JoinRun(query.steps(), at, rows);
            List<JoinRun.Input> order = run.connectedOrder(List.of());
            int rest = query.steps().size() - Math.max(run.end(), at + 1);
            if (!order.equals(run.inputs())) {
                query = rejoined(query, at, run, order);
            }
            at = query.steps().size() - rest;
        }
        return query;
    }

    private static Query rejoined(Query query, int from, JoinRun run, List<JoinRun.Input> order) {
        List<Step> before = query.steps().subList(0, from);
        List<Step> after = Terms.concat(
                run.others(), query.steps().subList(run.end(), query.steps().size()));
        List<Step> joins = run.joins(order, Map.of());
        Query unordered = query.withSteps(Terms.concat(Terms.concat(before, joins), after));
        if (!RowOrder.canShow(unordered, from + joins.size())) {
            return unordered;
        }
        if (mustNotReadAhead(query, before, run)) {
            return query;
        }
        // The inputs that kept their places share one position. The last needs none, as the sort is stable.
        int kept = 0;
        while (order.get(kept).equals(run.inputs().get(kept))) {
            kept++;
        }
        List<Variable> positions = new ArrayList<>();
        Variable start = from + kept == 0 ? null : position("written");
        Optional.ofNullable(start).ifPresent(positions::add);
        Map<JoinRun.Input, Variable> numbered = new HashMap<>();
        for (JoinRun.Input input : run.inputs().subList(kept, order.size() - 1)) {
            positions.add(position(input.name()));
            numbered.put(input, positions.get(positions.size() - 1));
        }
        List<Step> steps = new ArrayList<>(before);
        steps.addAll(run.joins(order, numbered));
        if (start != null) {
            steps.add(from + kept, new Numbering(start));
        }
        steps.add(
                new Step.Sort(Terms.each(positions, each -> new Step.SortKey(new Term.Ref(each), Term.FALSE, false))));
        return query.withSteps(Terms.concat(steps, after));
    }

    /** A sort takes all the rows, and those after an early stop may fail or never end. */
    private static boolean mustNotReadAhead(Query query, List<Step> before, JoinRun run) {
        return (Evaluation.stopsEarly(query, run.end()) || query.type().isOneShot())
                && before.stream()
                        .anyMatch(step -> Terms.canFail(step)
                                || (step instanceof Step.Scan scan
                                        && scan.list().type().isOneShot()));
    }

    private static Variable position(String name) {
        return new Variable(Names.compound(name, "position"), Type.COUNT);
    }
}
