package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Finds the steps that scan a variable. */
final class Scans {
    private Scans() {}

    static boolean isOf(Variable list, Step step) {
        return step instanceof Step.Scan scan
                && Terms.bare(scan.list()) instanceof Term.Ref ref
                && ref.variable() == list;
    }

    static int count(Variable list, Term body) {
        List<Step> scans = new ArrayList<>();
        Terms.visit(body, node -> {
            if (node instanceof Query query) {
                query.steps().stream().filter(step -> isOf(list, step)).forEach(scans::add);
            }
        });
        return scans.size();
    }

    /** The body, with each scan of the one variable reading the other. */
    static Term redirected(Term body, Variable from, Variable to) {
        UnaryOperator<Step> redirect = step -> step instanceof Step.Scan scan && isOf(from, scan)
                ? new Step.Scan(scan.variable(), new Term.Ref(to), scan.origin())
                : step;
        return Terms.rewrite(
                body,
                term -> term instanceof Query query ? query.withSteps(Terms.each(query.steps(), redirect)) : term);
    }
}
