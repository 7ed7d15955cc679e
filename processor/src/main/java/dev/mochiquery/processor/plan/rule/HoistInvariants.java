package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Builtin;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Moves an index, a subquery or anything else that is costly out of the loops whose rows it does not depend on. If it
 * can fail, or relies on a test for none, it is still not computed until a row first needs it.
 *
 * <pre>
 * from x in xs                       let mean = avg(ys)
 * where x &gt; avg(ys)          =&gt;      from x in xs where x &gt; mean
 * </pre>
 */
final class HoistInvariants implements Rule {
    private record Hoisted(Variable variable, Term value, boolean lazy) {}

    /** For each query that repeats the current term, outermost first, what is to be computed just before it. */
    private final List<List<Hoisted>> loops = new ArrayList<>();

    private final Depths depths = new Depths();

    @Override
    public Term apply(Term term) {
        int depth =
                loops.isEmpty() || !(isCostly(term) || isResultList(term)) ? loops.size() : depths.of(List.of(term));
        if (depth >= loops.size()) {
            // An index that is built for each row has nothing in front of it to hoist to.
            return term instanceof Index ? term : inPlace(term);
        }
        if (isCostly(term)) {
            return hoist(term, depth);
        }
        // Each row gets a list of its own, which is the caller's to change, so only its elements are computed once.
        Query.Collect list = (Query.Collect) term;
        Query.Collect copy = Query.Collect.over(
                hoist(new Query.Collect(list.steps(), list.select(), list.origin()), depth), "element");
        return new Query.Collect(copy.steps(), copy.select(), list.type(), list.origin());
    }

    private static boolean isCostly(Term term) {
        if (term instanceof Query.Collect || term instanceof Term.ListOf) {
            return term.type().isOwnList() && !term.type().element().isOneShot();
        }
        if (term instanceof Term.Apply apply) {
            // Arithmetic on times, decimals and strings makes a new object.
            boolean makesValue = (apply.operation() instanceof Builtin || apply.operation() instanceof Arithmetic)
                    && PureCalls.isValue(apply.type())
                    && !(apply.type().isInt()
                            || apply.type().isFloat()
                            || apply.type().is(Shape.Basic.BOOL));
            return apply.operation().isCostly() || (makesValue && PureCalls.areAllIn(apply));
        }
        return term instanceof Query
                || term instanceof Lookup
                || (term instanceof Term.Call && PureCalls.areAllIn(term));
    }

    private static boolean isResultList(Term term) {
        return term instanceof Query.Collect list
                && list.type().isList()
                && !list.type().isOneShot()
                && !isPlainScan(list)
                && !Terms.any(list.select(), node -> node instanceof Query.Collect || node instanceof Term.ListOf);
    }

    /** Reading such a list again costs no more than reading a copy of it. */
    private static boolean isPlainScan(Term term) {
        return term instanceof Query.Collect list
                && list.steps().stream()
                        .allMatch(step -> step instanceof Step.Scan scan
                                && !(scan.list() instanceof Load || scan.list() instanceof Ask))
                && Terms.isPath(list.select());
    }

    private Term hoist(Term term, int depth) {
        List<List<Hoisted>> inner = loops.subList(depth, loops.size());
        List<List<Hoisted>> left = List.copyOf(inner);
        inner.clear();
        Term value = inPlace(term);
        loops.addAll(left);
        // A probe needs the index itself, so what was hoisted out of that goes in front of it.
        while (term instanceof Index && value instanceof Term.Let let) {
            left.get(0).add(new Hoisted(let.variable(), let.value(), let.lazy()));
            value = let.body();
        }
        // A scan and a probe need the variable itself.
        boolean isValue = !(term instanceof Index) && !term.type().isList();
        // An earlier rule may have moved an expression in front of the test for none that its type relies on.
        boolean mayBeNone = isValue && !(term instanceof Query) && Assumptions.areMadeBy(term);
        Variable variable = new Variable(nameOf(term), mayBeNone ? term.type().with(Presence.OPTIONAL) : term.type());
        depths.put(variable, depth);
        left.get(0).add(new Hoisted(variable, value, Terms.canFail(term) || Assumptions.areMadeBy(term)));
        Term read = mayBeNone ? new Term.Retype(new Term.Ref(variable), term.type()) : new Term.Ref(variable);
        return isValue && Terms.canFail(term) ? new Deferred(read) : read;
    }

    private static String nameOf(Term term) {
        if (term instanceof Index index) {
            return index.name();
        }
        return term instanceof Query.Fold fold
                ? Terms.hint(fold.result(), "value")
                : term.type().isList() ? "list" : "value";
    }

    private Term inPlace(Term term) {
        if (term instanceof Query query) {
            return depths.inside(query, loops.size(), () -> withHoisted(query));
        }
        // What a query does not owe to its window, or to its event, is computed once for them all.
        boolean repeats = Evaluation.repeats(term);
        term.binds().forEach(variable -> depths.put(variable, loops.size() + (repeats ? 1 : 0)));
        return repeats ? withHoisted(term) : term.map(this::apply);
    }

    private Term withHoisted(Term repeating) {
        List<Hoisted> loop = new ArrayList<>();
        Set<Term> once = Evaluation.onceIn(repeating);
        Term result = repeating.map(part -> {
            if (once.contains(part)) {
                return apply(part);
            }
            loops.add(loop);
            boolean isReadAgain = isPlainScan(part)
                    && repeating instanceof Query query
                    && query.steps().stream().anyMatch(step -> step instanceof Step.Scan scan && scan.list() == part);
            Term changed = isReadAgain ? inPlace(part) : apply(part);
            loops.remove(loops.size() - 1);
            return changed;
        });
        for (int i = loop.size() - 1; i >= 0; i--) {
            result = new Term.Let(
                    loop.get(i).variable(), loop.get(i).value(), loop.get(i).lazy(), result);
        }
        return result;
    }
}
