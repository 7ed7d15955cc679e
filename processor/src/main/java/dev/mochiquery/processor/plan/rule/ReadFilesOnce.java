package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Keeps the rows of a file that would be opened again for each row of something else. That would be slow, and wrong for
 * a stream, which has nothing left the second time.
 *
 * <pre>
 * from a in xs                         let kept = load file as B, when first needed
 * from b in load file as B     =&gt;      from a in xs from b in kept
 * </pre>
 */
final class ReadFilesOnce implements Rule {
    @Override
    public Term apply(Term term) {
        if (!Evaluation.repeats(term)) {
            return term.map(this::apply);
        }
        if (!Load.isIn(term)) {
            return term;
        }
        List<Step.Bind> kept = new ArrayList<>();
        Term result = keeping(term, false, RowVariables.within(term), kept);
        if (!(term instanceof Query)) {
            // A file that depends on the window can still be kept for that window's rows.
            result = result.map(this::apply);
        }
        for (Step.Bind file : kept) {
            result = new Term.Let(file.variable(), file.value(), true, result);
        }
        return result;
    }

    private static Term keeping(Term term, boolean repeats, RowVariables rows, List<Step.Bind> kept) {
        if (term instanceof Load load && repeats && rows.readBy(load).isEmpty()) {
            Term list = Query.Collect.over(load, "row");
            Variable variable = new Variable("kept", list.type());
            kept.add(new Step.Bind(variable, list));
            return new Term.Ref(variable);
        }
        Set<Term> once = Evaluation.onceIn(term);
        return term.map(part -> keeping(part, repeats || !once.contains(part), rows, kept));
    }
}
