package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Keeps what it reads of a stream, an iterator or a plain {@code Iterable} that the plan reads more than once. */
final class ReplayOneShotSources implements Rule {
    private final CheckedQuery method;

    ReplayOneShotSources(CheckedQuery method) {
        this.method = method;
    }

    @Override
    public Term apply(Term body) {
        Term result = body;
        for (Variable parameter : method.parameters()) {
            Term source = new Term.Ref(parameter);
            if (parameter.type().isOneShot() && !StreamTerms.isPublisher(source) && reads(result, parameter) > 1) {
                Shape.ListOf shape = (Shape.ListOf) parameter.type().shape();
                Type iterable = Container.of(
                                Container.Kind.ITERABLE,
                                Iterable.class,
                                Objects.requireNonNull(shape.container()).element())
                        .type();
                Term replay = Term.Apply.of(ListOperation.REPLAY, List.of(source), iterable.shape(), Origin.NOWHERE);
                Variable kept = new Variable(Names.compound(parameter.name(), "kept"), replay.type());
                result = new Term.Let(kept, replay, false, replaced(result, parameter, new Term.Ref(kept)));
            }
        }
        return result;
    }

    /** A read in a loop counts as several. */
    private static int reads(Term term, Variable source) {
        if (Reads.just(term, source) || (term instanceof Term.IsPresent test && Reads.just(test.operand(), source))) {
            return Reads.just(term, source) ? 1 : 0;
        }
        Set<Term> once = Evaluation.onceIn(term);
        int reads = 0;
        for (Term part : term.children()) {
            reads = Math.min(2, reads + reads(part, source) * (once.contains(part) ? 1 : 2));
        }
        return reads;
    }

    /** A scan reads what is kept directly. Anything else gets a new source of the parameter's own type. */
    private static Term replaced(Term term, Variable source, Term kept) {
        if (Reads.just(term, source)) {
            Query.Collect again = Query.Collect.over(kept, "element");
            Term copy = new Query.Collect(
                    again.steps(), again.select(), Type.of(source.type().shape()), Origin.NOWHERE);
            return new Term.If(new Term.IsPresent(kept), copy, Term.Constant.none(source.type()), source.type());
        }
        if (term instanceof Term.IsPresent test && Reads.just(test.operand(), source)) {
            return term;
        }
        Term scanned = term instanceof Query query
                ? query.withSteps(Terms.each(
                        query.steps(),
                        step -> step instanceof Step.Scan scan && Reads.just(scan.list(), source)
                                ? new Step.Scan(scan.variable(), kept, scan.origin())
                                : step))
                : term;
        return scanned.map(part -> replaced(part, source, kept));
    }
}
