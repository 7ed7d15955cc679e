package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.PerWindow;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The streams that a query reads besides the one that drives it. Each must end, and becomes a list before it starts. */
final class Sides {
    /** A stream, and the variable for the list of its elements. */
    record Side(Term stream, Variable list) {}

    private final Bounds bounds;
    private final Cuts cuts;
    private final Set<Variable> boundInside = new HashSet<>();
    private final Set<Variable> mayBeUnmatched = new HashSet<>();
    private final List<Side> sides = new ArrayList<>();
    private boolean isInWindow;

    Sides(Bounds bounds, Cuts cuts) {
        this.bounds = bounds;
        this.cuts = cuts;
    }

    List<Side> all() {
        return sides;
    }

    /** A variable for a stream's elements. Those of the user's own publisher keep their Java type. */
    static Variable listOf(Term stream) {
        Container container = ((Shape.ListOf) stream.type().shape()).container();
        return new Variable(
                Names.compound("all", Terms.hint(stream, "events")),
                container == null
                        ? Type.listOf(stream.type().element())
                        : container.asList().type());
    }

    /** The term with a list in place of each such stream. */
    Term replacedIn(Term term) {
        if (!(term instanceof Query given)) {
            boundInside.addAll(term.binds());
            boolean wasInWindow = isInWindow;
            isInWindow |= term instanceof PerWindow;
            Term replaced = term.map(this::replacedIn);
            isInWindow = wasInWindow;
            return replaced;
        }
        Query query = limitedFirst(given);
        boundInside.addAll(query.binds());
        List<Step> steps = Terms.each(query.steps(), step -> {
            if (step instanceof Step.Join join && join.kind() != Step.JoinKind.INNER) {
                mayBeUnmatched.addAll(Terms.boundBy(join.right().steps()));
            }
            if (step instanceof Step.Scan scan && StreamTerms.isPublisher(scan.list())) {
                return new Step.Scan(scan.variable(), collected(scan, query), scan.origin());
            }
            return step;
        });
        return query.withSteps(steps).map(this::replacedIn);
    }

    /** It is the limit that makes such a stream end, so the steps up to there stay a stream. */
    private Query limitedFirst(Query query) {
        boolean isEndless = query.steps().get(0) instanceof Step.Scan scan
                && StreamTerms.isPublisher(scan.list())
                && !bounds.ends(scan.list());
        for (int at = 1; isEndless && at < query.steps().size(); at++) {
            if (Bounds.isLimit(query.steps().get(at))) {
                return cuts.at(query, at + 1);
            }
        }
        return query;
    }

    private Term collected(Step.Scan scan, Query reader) {
        Span span = bounds.spanOf(scan.origin());
        if (!Collections.disjoint(Terms.freeIn(List.of(scan.list())), boundInside)) {
            throw new Abort(
                    isInWindow
                            ? StreamProblems.streamInWindow(span)
                            : scan.list() instanceof Query
                                    ? StreamProblems.searchedForEachRow(span)
                                    : StreamProblems.dependsOnRow(span));
        }
        if (!bounds.ends(scan.list())) {
            if (mayBeUnmatched.contains(scan.variable())) {
                throw new Abort(StreamProblems.endlessOuterJoin(span));
            }
            boolean isJoined = reader instanceof Query.Side || reader.steps().get(0) != scan;
            throw new Abort(
                    isJoined ? StreamProblems.endlessJoin(span) : StreamProblems.unbounded(span, "Reading all of it"));
        }
        Side side = new Side(scan.list(), listOf(scan.list()));
        sides.add(side);
        return new Term.Ref(side.list());
    }
}
