package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks {@code a + b - c …} from left to right, into a term that stays shallow however long the chain is. */
final class OperatorChain {
    /** After this many operators, the value so far gets a name. */
    private static final int MAX_DEPTH = 128;

    /** More unions than this in a row read all their lists in one loop. */
    private static final int MAX_NESTED_UNIONS = 4;

    private final Checker checker;
    private final Scope scope;

    OperatorChain(Checker checker, Scope scope) {
        this.checker = checker;
        this.scope = scope;
    }

    Term check(Expr.Binary last) {
        List<Expr.Binary> links = new ArrayList<>();
        Expr first = last;
        while (first instanceof Expr.Binary link && !Operators.areTuples(link)) {
            links.add(link);
            first = link.left();
        }
        Collections.reverse(links);

        List<Step.Bind> bindings = new ArrayList<>();
        Term value = checker.check(first, scope);
        for (int at = 0, depth = 0; at < links.size(); depth++) {
            if (depth > 0 && depth % MAX_DEPTH == 0 && !value.type().isError()) {
                value = Bindings.repeatable("partial", value, bindings::add);
            }
            Expr.Binary link = links.get(at);
            int unions = unionsFrom(at, links);
            if (unions > MAX_NESTED_UNIONS) {
                value = unionOfAll(value, links.subList(at, at + unions));
                at += unions;
            } else {
                value = checker.operators.combine(link, value, checker.check(link.right(), scope));
                at++;
            }
            value = at < links.size() ? scope.narrowed(value) : value;
        }
        return Bindings.around(bindings, value);
    }

    /** A run ends with its last plain {@code union}, if it has one, since that drops the duplicates of all before it. */
    private static int unionsFrom(int start, List<Expr.Binary> links) {
        int end = start;
        int afterLastPlain = start;
        while (end < links.size()
                && (links.get(end).operator() == Operator.UNION
                        || links.get(end).operator() == Operator.UNION_ALL)) {
            afterLastPlain = links.get(end++).operator() == Operator.UNION ? end : afterLastPlain;
        }
        return (afterLastPlain > start ? afterLastPlain : end) - start;
    }

    private Term unionOfAll(Term first, List<Expr.Binary> links) {
        List<Term> lists =
                new ArrayList<>(List.of(checker.sets.side(first, links.get(0).left(), links.get(0))));
        links.forEach(link -> lists.add(checker.sets.side(checker.check(link.right(), scope), link.right(), link)));
        return Checker.anyError(lists) ? Term.ERROR : checker.sets.union(lists, links.get(links.size() - 1));
    }
}
