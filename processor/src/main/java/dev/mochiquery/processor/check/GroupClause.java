package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks a {@code group by}, after which the only variable is the group. */
final class GroupClause {
    private final Checker checker;
    private final Draft draft;

    GroupClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    void group(Clause.Group group) {
        List<Step.Bind> keys = new ArrayList<>();
        Term key = key(group.keys(), keys);
        Term row = draft.variables.size() == 1
                ? draft.variables.values().iterator().next()
                : new Term.RecordOf(
                        Terms.each(
                                List.copyOf(draft.variables.entrySet()),
                                each -> new Term.RecordOf.Entry(each.getKey(), each.getValue())),
                        Shape.Role.VARIABLES);
        row = narrowed(row);
        Variable members = new Variable(group.into().text(), Type.listOf(row.type()));
        checker.aggregates.addMemberList(members, draft.hasOuterJoin);
        draft.hasOuterJoin = false;
        Set<Variable> earlier = draft.boundSoFar();
        draft.steps.add(new Step.Group(
                keys,
                List.of(new Aggregation(members, Gathering.LIST, List.of(row), new Origin(group.span()))),
                group.into().text(),
                null));
        draft.state.grouping = new Grouping(keys, key, members, row, earlier);
        draft.state.rowVariables.clear();
        draft.variables.clear();
        draft.sources.clear();
        draft.declareSource(
                group.into(),
                new Term.RecordOf(
                        List.of(
                                new Term.RecordOf.Entry("key", key),
                                new Term.RecordOf.Entry("items", new Term.Ref(members))),
                        Shape.Role.GROUP));
        if (group.having() != null) {
            draft.filter(group.having());
        }
    }

    private Term narrowed(Term row) {
        return row instanceof Term.RecordOf record ? record.map(this::narrowed) : draft.scope.narrowed(row);
    }

    private Term key(List<Expr.Labelled> written, List<Step.Bind> keys) {
        Expr.Labelled first = written.get(0);
        Span span = first.value().span();
        if (written.size() == 1
                && first.value() instanceof Expr.ListOf list
                && list.elements().size() > 1
                && !checker.accepts(() -> checker.check(list, draft.scope))) {
            // As in "sort by", a list of values of different types is several keys.
            return key(Terms.each(list.elements(), element -> new Expr.Labelled(null, element)), keys);
        }
        Term key;
        if (written.size() == 1) {
            key = draft.value(first.value());
        } else {
            List<Expr.Labelled> labelled = new ArrayList<>();
            for (Expr.Labelled each : written) {
                // A key without a name can still be read by repeating its expression.
                Word position =
                        new Word("key" + (labelled.size() + 1), each.value().span());
                labelled.add(each.name() == null ? new Expr.Labelled(position, each.value()) : each);
            }
            key = draft.grouped(checker.expressions.record(labelled, draft.scope), span);
        }
        Word name = written.size() == 1 ? first.name() : null;
        return keyVariables(key, name == null ? "key" : name.text(), keys);
    }

    /** A record literal gets a variable for each field, so that repeating a field's expression finds it. */
    private static Term keyVariables(Term key, String name, List<Step.Bind> keys) {
        if (key instanceof Term.RecordOf record
                && record.role() == Shape.Role.PLAIN
                && !record.entries().isEmpty()) {
            return new Term.RecordOf(
                    Terms.each(record.entries(), entry -> entry.with(keyVariables(entry.value(), entry.name(), keys))));
        }
        Variable variable = Variable.holding(name, key);
        keys.add(new Step.Bind(variable, key));
        return new Term.Ref(variable);
    }
}
