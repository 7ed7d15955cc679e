package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Checks the keys of an {@code order by}, and spells out the ones that stand for several. */
final class SortKeys {
    private final Checker checker;
    private final Draft draft;
    private final List<Step.SortKey> keys = new ArrayList<>();

    SortKeys(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    List<Step.SortKey> of(List<Clause.Key> written) {
        for (Clause.Key key : written) {
            Expr condition = key.descendingIf();
            Term descending = condition == null
                    ? (key.descending() ? Term.TRUE : Term.FALSE)
                    : checker.conditionals.condition(draft.once(condition, "A sort's direction"), condition.span());
            add(key.value(), descending, key.nonesFirst(), Term.TRUE);
            if (namesAColumn(key.value())) {
                checker.warn(QueryProblems.constantSortKey(key.value().span()));
            }
        }
        return List.copyOf(keys);
    }

    /** Whether it is SQL's {@code order by 1}, or a string that is meant as the name of a field. */
    private boolean namesAColumn(Expr key) {
        if (key instanceof Expr.Negate negate) {
            return namesAColumn(negate.operand());
        }
        return key instanceof Expr.Literal
                || (key instanceof Expr.Name name
                        && draft.scope
                                .find(name.name())
                                .filter(value -> value.type().is(Shape.Basic.STRING) && checker.isParameter(value))
                                .isPresent());
    }

    /** The key is none wherever {@code only} does not hold. */
    private void add(Expr key, Term descending, boolean nonesFirst, Term only) {
        if (key instanceof Expr.Negate negate) {
            Term reversed = descending.equals(Term.TRUE)
                    ? Term.FALSE
                    : descending.equals(Term.FALSE) ? Term.TRUE : new Term.Not(descending);
            add(negate.operand(), reversed, nonesFirst, only);
        } else if (key instanceof Expr.ListOf list) {
            list.elements().forEach(element -> add(element, descending, nonesFirst, only));
        } else if (key instanceof Expr.RecordOf record && record.type() == null) {
            record.fields().forEach(field -> add(field.value(), descending, nonesFirst, only));
        } else if (key instanceof Expr.Match match) {
            addArms(match, descending, nonesFirst, only);
        } else {
            addValue(key, descending, nonesFirst, only);
        }
    }

    private void addValue(Expr key, Term descending, boolean nonesFirst, Term only) {
        Term value = draft.value(key);
        checker.operators.hasOrder(value.type(), key.span());
        if (!(value instanceof Term.Constant) || !only.equals(Term.TRUE)) {
            Type type = value.type().with(Presence.OPTIONAL);
            keys.add(new Step.SortKey(
                    only.equals(Term.TRUE) ? value : new Term.If(only, value, Term.Constant.none(type), type),
                    descending,
                    nonesFirst));
        }
    }

    /**
     * A match on the row is one value. A match on anything else chooses a column, of any type: each arm is then a key of
     * its own, which is none for every row unless the arm is chosen.
     */
    private void addArms(Expr.Match match, Term descending, boolean nonesFirst, Term only) {
        Term subject = draft.value(match.subject());
        if (draft.variesByRow(subject) && checker.accepts(() -> draft.value(match))) {
            addValue(match, descending, nonesFirst, only);
            return;
        }
        List<Term> tests = checker.conditionals.armTests(match, draft.held("subject", subject), draft.scope);
        List<Term> earlierFailed = new ArrayList<>(Terms.conjuncts(only));
        for (int i = 0; i < tests.size(); i++) {
            add(
                    match.arms().get(i).value(),
                    descending,
                    nonesFirst,
                    Terms.all(Terms.concat(earlierFailed, List.of(tests.get(i)))));
            earlierFailed.add(new Term.Not(tests.get(i)));
        }
    }
}
