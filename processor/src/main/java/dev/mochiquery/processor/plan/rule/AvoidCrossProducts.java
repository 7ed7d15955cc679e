package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Events;
import dev.mochiquery.processor.plan.Numbering;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
final class AvoidCrossProducts implements Rule.OnQueriesWithRows {
    @Override
    public Query rewrite(Query given, RowVariables rows) {
        Query query = given;
        // A query that is not tied to an outer row has nothing to look its first input up by.
        int at = rows.readBy(query.steps()).isEmpty() || Events.drive(query) ? 1 : 0;
        while (at < query.steps().size()) {
            JoinRun run = new JoinRun(query.steps(), at, rows);
            List<JoinRun.Input> order = run.connectedOrder(List.of());
            int rest = query.steps().size() - Math.max(run.end(), at + 1);
            if (!order.equals(run.inputs())) {
                Query rejoined = rejoined(query, at, run, order);
                if (!rejoined.binds().containsAll(query.binds())) {
                    // Some inputs are now a subquery's, whose row the later steps depend on in a new way.
                    return rejoined;
                }
                query = rejoined;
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
        // The inputs that kept their places share one position. The last needs none, as the sort is stable.
        int kept = 0;
        while (order.get(kept).equals(run.inputs().get(kept))) {
            kept++;
        }
        List<Variable> positions = new ArrayList<>();
        Map<JoinRun.Input, Variable> numbered = new HashMap<>();
        for (JoinRun.Input input : run.inputs().subList(kept, order.size() - 1)) {
            positions.add(position(input.name()));
            numbered.put(input, positions.get(positions.size() - 1));
        }
        List<Step> all = run.joins(order, numbered);
        List<Step> inPlace = Terms.concat(before, all.subList(0, kept));
        List<Step> moved = all.subList(kept, all.size());
        if (inPlace.isEmpty()) {
            return query.withSteps(Terms.concat(sorted(moved, positions), after));
        }
        if (Evaluation.stopsEarly(query, run.end()) || query.type().isOneShot() || Events.drive(query)) {
            return sortedForEachRow(inPlace, sorted(moved, positions), query.withSteps(after));
        }
        positions.add(0, position("written"));
        List<Step> numberedFirst = Terms.concat(List.of(new Numbering(positions.get(0))), moved);
        return query.withSteps(Terms.concat(Terms.concat(inPlace, sorted(numberedFirst, positions)), after));
    }

    private static List<Step> sorted(List<Step> steps, List<Variable> positions) {
        Step sort =
                new Step.Sort(Terms.each(positions, each -> new Step.SortKey(new Term.Ref(each), Term.FALSE, false)));
        return Terms.concat(steps, List.of(sort));
    }

    /** One sort would take all the rows, and those after an early stop may be many, fail or never end. */
    private static Query sortedForEachRow(List<Step> inPlace, List<Step> moved, Query later) {
        List<Variable> read = Terms.boundBy(moved).stream()
                .filter(variable -> Terms.reads(later, List.of(variable)))
                .toList();
        Term.RecordOf record = Term.RecordOf.holding(Terms.each(read, Term.Ref::new));
        Variable match = new Variable("match", record.type());
        List<Shape.Field> fields = ((Shape.Fields) record.type().shape()).fields();
        Map<Variable, Term> values = new HashMap<>();
        read.forEach(each -> values.put(each, Term.Field.of(new Term.Ref(match), fields.get(values.size()))));
        Query rest = (Query) Terms.substitute(later, values);
        Step scan = new Step.Scan(match, new Query.Collect(moved, record, Origin.NOWHERE), Origin.NOWHERE);
        return rest.withSteps(Terms.concat(Terms.concat(inPlace, List.of(scan)), rest.steps()));
    }

    private static Variable position(String name) {
        return new Variable(Names.compound(name, "position"), Type.COUNT);
    }
}
