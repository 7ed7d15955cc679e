package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import java.util.ArrayList;
import java.util.List;

/** Checks the keys of an {@code order by}, and spells out the ones that stand for several. */
final class SortKeys {
    private final Checker checker;
    private final Clauses query;
    private final List<Step.SortKey> keys = new ArrayList<>();

    SortKeys(Checker checker, Clauses query) {
        this.checker = checker;
        this.query = query;
    }

    List<Step.SortKey> of(List<Clause.Key> written) {
        for (Clause.Key key : written) {
            Expr condition = key.descendingIf();
            Term descending = condition == null
                    ? (key.descending() ? Term.TRUE : Term.FALSE)
                    : checker.conditionals.condition(query.once(condition, "A sort's direction"), condition.span());
            add(key.value(), descending, key.nonesFirst());
        }
        return List.copyOf(keys);
    }

    private void add(Expr key, Term descending, boolean nonesFirst) {
        if (key instanceof Expr.Negate negate) {
            Term reversed = descending.equals(Term.TRUE)
                    ? Term.FALSE
                    : descending.equals(Term.FALSE) ? Term.TRUE : new Term.Not(descending);
            add(negate.operand(), reversed, nonesFirst);
        } else if (key instanceof Expr.ListOf list) {
            list.elements().forEach(element -> add(element, descending, nonesFirst));
        } else if (key instanceof Expr.RecordOf record && record.type() == null) {
            record.fields().forEach(field -> add(field.value(), descending, nonesFirst));
        } else {
            Term value = query.value(key);
            checker.operators.hasOrder(value.type(), key.span());
            if (!(value instanceof Term.Constant)) {
                keys.add(new Step.SortKey(value, descending, nonesFirst));
            }
        }
    }
}
