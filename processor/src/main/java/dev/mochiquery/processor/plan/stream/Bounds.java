package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Reactive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which streams end, and refuses the steps that would wait for the end of any other. */
final class Bounds {
    private final Set<Variable> bounded = new HashSet<>();
    private final Span text;

    /** {@code text} is where to point when nothing says better. */
    Bounds(CheckedQuery method, Span text) {
        this.text = text;
        method.hints().forEach((parameter, hints) -> {
            if (hints.isBounded()) {
                bounded.add(parameter);
            }
        });
    }

    void note(Variable variable, Term stream) {
        if (ends(stream)) {
            bounded.add(variable);
        }
    }

    boolean ends(Term list) {
        Term bare = Terms.bare(list);
        if (!StreamTerms.isStream(bare)) {
            return true;
        } else if (bare instanceof Query query) {
            return ends(query.steps());
        } else if (bare instanceof Term.Let let) {
            note(let.variable(), let.value());
            return ends(let.body());
        } else if (bare instanceof Term.If choice) {
            return ends(choice.then()) && ends(choice.otherwise());
        } else if (bare instanceof PerWindow windows) {
            return windows.inputs().stream().allMatch(input -> ends(input.list()));
        } else if (bare instanceof StreamCall call) {
            return ends(call);
        }
        return (bare instanceof Term.Ref ref && bounded.contains(ref.variable())) || isMono(bare);
    }

    static boolean isMono(Term stream) {
        JavaClass javaClass = stream.type().javaClass();
        return javaClass != null && Reactive.of(javaClass.name()).equals(Optional.of(Reactive.MONO));
    }

    private boolean ends(StreamCall call) {
        Term first = call.arguments().get(0);
        return switch (call.combinator()) {
            case ZIP -> call.arguments().stream().anyMatch(this::ends);
            case MERGE_ALL, CONCAT_ALL, MERGE_SOME, CONCAT_AHEAD ->
                ends(first) && first instanceof Query.Collect outer && ends(outer.select());
            default -> call.arguments().stream().allMatch(this::ends);
        };
    }

    boolean ends(List<Step> steps) {
        boolean ends = true;
        for (Step step : steps) {
            ends = isLimit(step) || (ends && readsToAnEnd(step));
        }
        return ends;
    }

    private boolean readsToAnEnd(Step step) {
        return step instanceof Step.Scan scan
                ? ends(scan.list())
                : !(step instanceof Step.Join join) || ends(join.right().steps());
    }

    static boolean isLimit(Step step) {
        return step instanceof Step.Page page && page.limit() != null;
    }

    /** Aborts if the query needs the end of the stream that drives it. {@code givesRows} says that it is one itself. */
    void requireProgress(Query query, boolean givesRows) {
        Span source = Cuts.originOf(query).orElse(text);
        boolean hasWindows = query.steps().get(0) instanceof Step.Scan scan && scan.list() instanceof PerWindow;
        for (int at = 1; at < query.steps().size(); at++) {
            Step step = query.steps().get(at);
            String wait = waitIn(step);
            if (wait != null && !ends(query.steps().subList(0, at))) {
                throw new Abort(
                        hasWindows
                                ? StreamProblems.acrossWindows(spanIn(step, source), wait)
                                : StreamProblems.unbounded(spanIn(step, source), wait));
            }
        }
        if (!givesRows && !ends(query.steps()) && !(query instanceof Query.Fold fold && fold.isDecidedByFirstRow())) {
            Span span = query instanceof Query.Fold fold ? fold.origin().orElse(source) : source;
            String wait = query instanceof Query.Collect ? "Collecting all rows" : "An aggregate of all rows";
            throw new Abort(hasWindows ? StreamProblems.allWindows(span, wait) : StreamProblems.unbounded(span, wait));
        }
    }

    private static @Nullable String waitIn(Step step) {
        if (step instanceof Step.Sort) {
            return "'order by'";
        } else if (step instanceof Step.Group) {
            return "'group by'";
        } else if (step instanceof Step.Distinct || (step instanceof Step.SetFilter set && !set.all())) {
            return "Dropping duplicates";
        } else if (step instanceof Step.Join join && join.kind() == Step.JoinKind.FULL) {
            return "An outer join";
        }
        return step instanceof Analysis ? "A function with 'over'" : null;
    }

    Span spanOf(Origin origin) {
        return origin.orElse(text);
    }

    private static Span spanIn(Step step, Span otherwise) {
        List<Span> spans = new ArrayList<>();
        Terms.visit(step, node -> {
            if (node instanceof Term.Ref ref && ref.origin().span() != null) {
                spans.add(ref.origin().span());
            }
        });
        return spans.isEmpty() ? otherwise : spans.get(0);
    }
}
