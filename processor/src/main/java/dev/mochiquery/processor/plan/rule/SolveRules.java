package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.plan.datalog.EqualVariables;
import dev.mochiquery.processor.plan.datalog.Fixpoint;
import dev.mochiquery.processor.plan.datalog.FixpointPlanner;
import dev.mochiquery.processor.plan.datalog.Solve;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plans each Datalog question. One that is asked for each row of something keeps its facts from row to row. */
final class SolveRules implements Rule {
    private final boolean optimises;
    private final boolean mayKeepFacts;
    private final List<Solve.Tables> kept = new ArrayList<>();

    /** Facts cannot be kept where threads would share them, or where an endless stream would add to them. */
    SolveRules(boolean optimises, boolean mayKeepFacts) {
        this.optimises = optimises;
        this.mayKeepFacts = mayKeepFacts;
    }

    @Override
    public Term apply(Term body) {
        Term result = Terms.any(body, Ask.class::isInstance) ? planned(body, false) : body;
        for (Solve.Tables tables : kept) {
            result = new Term.Let(new Variable("facts", tables.type()), tables, false, result);
        }
        return result;
    }

    private Term planned(Term term, boolean repeats) {
        Set<Term> once = Evaluation.onceIn(term);
        Term result = term.map(part -> planned(part, repeats || !once.contains(part)));
        if (!(result instanceof Ask written)) {
            return result;
        }
        Ask ask = optimises ? EqualVariables.joined(written) : written;
        Fixpoint fixpoint = new FixpointPlanner(ask.program(), optimises, repeats && mayKeepFacts).plan();
        if (fixpoint.resumes()) {
            kept.add(new Solve.Tables(ask.program(), fixpoint, ask.origin()));
        }
        return new Solve(ask, fixpoint);
    }
}
