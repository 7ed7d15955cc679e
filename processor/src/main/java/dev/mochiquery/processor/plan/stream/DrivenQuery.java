package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.rule.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the query that a stream's events are pushed through. */
final class DrivenQuery {
    private DrivenQuery() {}

    /** One that runs once, and by choice one whose stream may never end. Null if no query reads a stream. */
    static @Nullable Query in(Term term, Bounds bounds) {
        List<Query> candidates = new ArrayList<>();
        Evaluation.visitUnconditional(term, part -> {
            if (part instanceof Query query
                    && !isReadLater(query)
                    && query.steps().get(0) instanceof Step.Scan scan
                    && (StreamTerms.isStream(scan.list()) || startsStreams(query))) {
                candidates.add(query);
            }
        });
        return candidates.stream()
                .filter(query -> !bounds.ends(query.steps()))
                .findFirst()
                .orElse(candidates.isEmpty() ? null : candidates.get(0));
    }

    /** An iterator or a Java stream runs when its reader asks, so events cannot be pushed through it. */
    private static boolean isReadLater(Query query) {
        return query instanceof Query.Collect rows && rows.isLazy() && !StreamTerms.isPublisher(rows);
    }

    /** A list is read as a stream if its rows run in parallel, or each lead to a stream. */
    private static boolean startsStreams(Query query) {
        return IntStream.range(1, query.steps().size())
                .anyMatch(at -> query.steps().get(at) instanceof Step.Parallel || Stages.readsStreamOfRow(query, at));
    }
}
