package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Puts last the column that a relation's innermost loop varies, since the runtime keeps such facts together. */
final class ColumnOrder {
    private ColumnOrder() {}

    static Fixpoint chosenFor(Fixpoint plan) {
        Map<Relation, List<Integer>> orders = new HashMap<>();
        for (Fixpoint.Stratum stratum : plan.strata()) {
            stratum.repeated().forEach(rule -> orders.putIfAbsent(rule.head().relation(), inBindingOrder(rule)));
        }
        UnaryOperator<Atom> reorder =
                atom -> orders.containsKey(atom.relation()) ? atom.keeping(orders.get(atom.relation())) : atom;
        return new Fixpoint(
                Terms.each(
                        plan.strata(),
                        stratum -> new Fixpoint.Stratum(
                                stratum.relations(),
                                Terms.each(stratum.once(), rule -> rule.withAtoms(reorder)),
                                Terms.each(stratum.repeated(), rule -> rule.withAtoms(reorder)),
                                stratum.followsQuestions())),
                plan.asked() == null ? null : reorder.apply(plan.asked()),
                reorder.apply(plan.answer()),
                plan.limited(),
                plan.resumes());
    }

    private static List<Integer> inBindingOrder(DatalogRule rule) {
        List<RuleVariable> bound =
                rule.body().stream().flatMap(goal -> goal.gives().stream()).toList();
        List<RuleVariable> head = rule.head().arguments();
        return IntStream.range(0, head.size())
                .boxed()
                .sorted(Comparator.comparingInt(column -> bound.indexOf(head.get(column))))
                .toList();
    }
}
