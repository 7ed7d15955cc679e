package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** An {@link Ask} with its plan. */
public record Solve(Ask ask, Fixpoint fixpoint) implements Term {
    @Override
    public Type type() {
        return ask.type();
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Solve(ask.map(change), fixpoint);
    }

    @Override
    public List<Variable> binds() {
        return ask.binds();
    }

    @Override
    public boolean canFail() {
        return true;
    }

    /** Whether a scan's list is one, perhaps inside the lets that were moved out of its rules. */
    public static boolean isList(Term list) {
        return list instanceof Term.Let let ? isList(let.body()) : list instanceof Solve;
    }

    /** The empty relations of a plan that resumes. It is only ever the value of a let around the whole query. */
    public record Tables(RuleSet program, Fixpoint fixpoint, Origin origin) implements Term {
        @Override
        public Type type() {
            return Type.NONE;
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return this;
        }
    }
}
