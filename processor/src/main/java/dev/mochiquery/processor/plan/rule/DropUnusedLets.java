package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Drops a {@code let} that nothing reads, such as a shared one that only other queries need. */
final class DropUnusedLets implements Rule {
    @Override
    public Term apply(Term body) {
        return live(body, new HashSet<>(), readIn(body));
    }

    private static Set<Variable> readIn(Term term) {
        Set<Variable> read = new HashSet<>();
        addReads(term, read);
        return read;
    }

    /** What only an unread let reads does not count, so a long chain of them goes in one pass. */
    private static void addReads(Term term, Set<Variable> read) {
        if (term instanceof Term.Ref ref) {
            read.add(ref.variable());
        } else if (term instanceof Term.Let let) {
            addReads(let.body(), read);
            if (read.contains(let.variable())) {
                addReads(let.value(), read);
            }
        } else if (term instanceof Query.Collect || term instanceof Query.Fold) {
            addReadsOfQuery((Query) term, read);
        } else {
            term.children().forEach(child -> addReads(child, read));
        }
    }

    /** Nothing outside the query may read its variables, as a join does with those of its other side. */
    private static void addReadsOfQuery(Query query, Set<Variable> read) {
        List<Step> steps = query.steps();
        query.withSteps(List.of()).children().forEach(child -> addReads(child, read));
        for (int at = steps.size() - 1; at >= 0; at--) {
            if (!(steps.get(at) instanceof Step.Bind bind) || read.contains(bind.variable())) {
                steps.get(at).children().forEach(child -> addReads(child, read));
            }
        }
    }

    private static Term live(Term body, Set<Variable> readBefore, Set<Variable> read) {
        if (read.equals(readBefore)) {
            return body;
        }
        Term pruned = Terms.rewrite(body, term -> {
            if (term instanceof Query query) {
                return query.withSteps(query.steps().stream()
                        .filter(step -> !(step instanceof Step.Bind bind) || read.contains(bind.variable()))
                        .flatMap(step -> step instanceof Analysis analysis
                                ? analysis.computingOnly(read).stream()
                                : Stream.of(step))
                        .toList());
            }
            return term instanceof Term.Let let && !read.contains(let.variable()) ? let.body() : term;
        });
        // What a dropped let read may now be unread too.
        return live(pruned, read, readIn(pruned));
    }
}
