package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.ir.Windowed;
import dev.mochiquery.processor.plan.Collected;
import dev.mochiquery.processor.plan.Events;
import dev.mochiquery.processor.plan.Run;
import dev.mochiquery.processor.plan.rule.Evaluation;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Reactive;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a checked query into a tree of streams, each driven by one other, or by none. */
public final class StreamPlanner {
    private final Bounds bounds;
    private final Cuts cuts;
    private final Stages stages;

    /** Whether the result is a {@code Mono}, which completes empty for none. */
    private final boolean mayBeEmpty;

    private StreamPlanner(CheckedQuery method, Term body, Span text) {
        bounds = new Bounds(method, text);
        cuts = new Cuts(body);
        stages = new Stages(bounds, cuts);
        mayBeEmpty = method.delivery() != null && method.delivery().type() == Reactive.MONO;
    }

    /** Whether {@link #plan} has anything to do. */
    public static boolean isNeededFor(CheckedQuery method) {
        return method.delivery() != null
                || ComparedStreams.areIn(method.body())
                || Terms.any(
                        method.body(),
                        node -> node instanceof Windowed || node instanceof PerWindow || readsStream(node));
    }

    private static boolean readsStream(Node node) {
        return node instanceof Query query
                && query.steps().stream()
                        .anyMatch(step -> step instanceof Step.Parallel
                                || (step instanceof Step.Scan scan && StreamTerms.isPublisher(scan.list())));
    }

    /** Aborts for a query that cannot run. Aggregates must have been fused. */
    public static Term plan(CheckedQuery method, Term fused) {
        Span text = method.text();
        if (ComparedStreams.areIn(fused)) {
            throw new Abort(StreamProblems.compared(text));
        }
        Term body = WindowGroups.apply(fused);
        CheckedQuery.Delivery delivery = method.delivery();
        StreamPlanner planner = new StreamPlanner(method, body, text);
        if (delivery == null) {
            if (Terms.any(body, StreamPlanner::readsStream)) {
                throw new Abort(StreamProblems.needsReactiveResult(text));
            }
            return planner.withWindowsOfLists(body);
        }
        Term planned =
                planner.subscribingOnce(method.parameters(), body, rest -> planner.stream(rest, delivery.value()));
        return SharedSources.markedIn(planner.withWindowsOfLists(planned));
    }

    private Term withWindowsOfLists(Term body) {
        return Terms.rewrite(body, term -> {
            if (term instanceof Query query && query.steps().stream().anyMatch(Step.Parallel.class::isInstance)) {
                throw new Abort(StreamProblems.misplacedParallel(bounds.spanOf(Cuts.originOf(query))));
            }
            return term instanceof PerWindow windows && !StreamTerms.isPublisher(windows)
                    ? windows.with(windows.inputs(), present(windows.query(), windows.givesRows()))
                    : term;
        });
    }

    /** A second subscription might get other events, or none, so a stream that ends and is read twice is kept. */
    private Term subscribingOnce(List<Variable> variables, Term body, UnaryOperator<Term> plan) {
        for (Variable variable : variables) {
            Term stream = new Term.Ref(variable);
            if (StreamTerms.isPublisher(stream) && bounds.ends(stream) && Scans.count(variable, body) > 1) {
                Variable list = Sides.listOf(stream);
                Term rest = Scans.redirected(body, variable, list);
                return new Collected(stream(stream), list, subscribingOnce(variables, rest, plan));
            }
        }
        return plan.apply(body);
    }

    /** A list, or anything that the checker takes for one, as a stream. */
    private Term stream(Term list) {
        return stream(list, null);
    }

    /** With {@code value}, the term is not a list but the stream's one element, which goes in that place. */
    private Term stream(Term term, @Nullable JavaType value) {
        if (term instanceof Term.Let let && StreamTerms.isPublisher(let.value())) {
            bounds.note(let.variable(), let.value());
            Term rest = subscribingOnce(List.of(let.variable()), let.body(), body -> stream(body, value));
            return new Term.Let(let.variable(), stream(let.value()), false, rest);
        }
        if (term instanceof Term.Let let && !Terms.any(let.value(), StreamPlanner::readsStream)) {
            return new Term.Let(let.variable(), let.value(), false, stream(let.body(), value));
        }
        if (term instanceof Term.Let let && (value == null || Terms.any(let.body(), StreamPlanner::readsStream))) {
            return awaiting(let, value);
        }
        if (value != null) {
            return operator(term, false, Reactive.fluxOf(value));
        }
        Term bare = Terms.bare(term);
        if (bare instanceof StreamCall call) {
            return awaitingSides(call.map(argument -> argument.type().isList() ? stream(argument) : argument));
        } else if (bare instanceof PerWindow windows && StreamTerms.isPublisher(windows)) {
            return windows(windows);
        } else if (bare instanceof Term.If choice && !StreamTerms.isPublisher(choice) && StreamTerms.isStream(choice)) {
            Type type = Type.streamOf(choice.type().element());
            return new Term.If(choice.condition(), branch(choice.then(), type), branch(choice.otherwise(), type), type);
        } else if (bare instanceof Query.Collect query) {
            return operator(query, true, fluxLike(query));
        } else if (StreamTerms.isPublisher(bare)) {
            Type type = fluxLike(bare);
            return bare.type().javaClass() == null
                    ? bare
                    : new StreamCall(StreamCall.Combinator.FROM, List.of(bare), type, Origin.NOWHERE);
        }
        return stream(Query.Collect.over(bare, "element"));
    }

    private Term branch(Term list, Type type) {
        Query.Collect rows = Query.Collect.over(list, "element");
        return stream(new Query.Collect(rows.steps(), rows.select(), type, rows.origin()));
    }

    private static Type fluxLike(Term list) {
        Container container = ((Shape.ListOf) list.type().shape()).container();
        return container == null ? Type.streamOf(list.type().element()) : Reactive.fluxOf(container.element());
    }

    /** A value that is computed from a stream has to be there before the rest can start. */
    private Term awaiting(Term.Let let, @Nullable JavaType value) {
        Term.RecordOf holder = Term.RecordOf.holding(List.of(let.value()));
        Variable list = new Variable("awaited", Type.listOf(holder.type()));
        Query.Collect only = Query.Collect.over(new Term.Ref(list), "holder");
        Term field = Term.Field.of(
                only.select(), ((Shape.Fields) holder.type().shape()).fields().get(0));
        Variable result = new Variable(let.variable().name(), field.type());
        Term read =
                new Query.Fold(only.steps(), new Aggregation(result, Gathering.ONLY, List.of(field), Origin.NOWHERE));
        return new Collected(
                operator(holder, false, Type.streamOf(holder.type())),
                list,
                new Term.Let(let.variable(), read, false, stream(let.body(), value)));
    }

    private Term operator(Term term, boolean givesRows, Type type) {
        Query written = DrivenQuery.in(term, bounds);
        if (written == null) {
            Variable unread = new Variable("events", Type.listOf(Type.NONE));
            return withSides(term, givesRows, type, query -> new Run(null, unread, query, givesRows, null, type));
        }
        boolean isParallel = givesRows && written == term && Stages.isParallel(written);
        Query driver = isParallel ? parallelFirst(written) : stages.arranged(written);
        bounds.requireProgress(driver, givesRows);
        Step.Scan scan = (Step.Scan) driver.steps().get(0);
        Term source = stream(scan.list());
        Variable events = new Variable(Terms.hint(scan.list(), "events"), source.type());
        List<Step> steps = new ArrayList<>(driver.steps());
        steps.set(0, new Step.Scan(scan.variable(), new Events(new Term.Ref(events)), scan.origin()));
        Step.Parallel parallel = isParallel ? (Step.Parallel) steps.remove(firstParallel(steps)) : null;
        Term driven = replacing(term, written, driver.withSteps(steps));
        return withSides(driven, givesRows, type, query -> new Run(source, events, query, givesRows, parallel, type));
    }

    /** The steps in front of {@code parallel(n)} see the rows one at a time. */
    private Query parallelFirst(Query query) {
        int at = firstParallel(query.steps());
        return at == 1 ? query : cuts.at(query, at);
    }

    private static int firstParallel(List<Step> steps) {
        return (int) steps.stream()
                .takeWhile(step -> !(step instanceof Step.Parallel))
                .count();
    }

    private static Term replacing(Term term, Term part, Term other) {
        return term == part ? other : term.map(child -> replacing(child, part, other));
    }

    private Term withSides(Term query, boolean givesRows, Type type, UnaryOperator<Term> operator) {
        Container container = ((Shape.ListOf) type.shape()).container();
        boolean isWrapped = container != null && container.element().wrapped() != null;
        boolean isOmitted = mayBeEmpty && container != null && !givesRows;
        Term planned = withInnerStreams(isWrapped || isOmitted ? query : present(query, givesRows), givesRows);
        return awaitingSides(operator.apply(planned));
    }

    /** Whatever else a stage reads of streams, in its query or in its settings, is collected before it starts. */
    private Term awaitingSides(Term stage) {
        Sides sides = new Sides(bounds, cuts);
        Term result = sides.replacedIn(stage);
        for (Sides.Side side : sides.all()) {
            result = new Collected(stream(side.stream()), side.list(), result);
        }
        return result;
    }

    /** The rows of a stream of streams are planned in their turn. */
    private Term withInnerStreams(Term query, boolean givesRows) {
        return givesRows
                        && query instanceof Query.Collect rows
                        && StreamTerms.isPublisher(rows.select())
                        && rows.select().type().javaClass() == null
                ? new Query.Collect(rows.steps(), stream(rows.select()), rows.type(), rows.origin())
                : query;
    }

    /** No stream can carry none. */
    private Term present(Term query, boolean givesRows) {
        if (givesRows && query instanceof Query.Collect rows) {
            return new Query.Collect(rows.steps(), present(rows.select(), rows.origin()), rows.type(), rows.origin());
        }
        return givesRows ? query : present(query, query instanceof Query.Fold fold ? fold.origin() : Origin.NOWHERE);
    }

    private Term present(Term value, Origin origin) {
        if (value.type().isOptional()) {
            throw new Abort(StreamProblems.optionalRow(bounds.spanOf(origin)));
        }
        return value.type().canBeNone() ? new Term.Require(value, origin) : value;
    }

    /** A window's query takes its events as they come if it reads them once, and else as lists when it closes. */
    private Term windows(PerWindow windows) {
        Variable rows = windows.inputs().get(0).rows();
        List<Query> readers = new ArrayList<>();
        Evaluation.visitUnconditional(windows.query(), part -> {
            if (part instanceof Query query && Scans.isOf(rows, query.steps().get(0))) {
                readers.add(query);
            }
        });
        Term query = windows.query();
        if (windows.inputs().size() == 1 && readers.size() == 1 && Terms.countReads(query, rows) == 1) {
            query = Terms.substitute(query, Map.of(rows, new Events(new Term.Ref(rows))));
        }
        List<WindowInput> inputs = Terms.each(windows.inputs(), input -> input.withList(stream(input.list())));
        return withSides(query, windows.givesRows(), windows.type(), planned -> windows.with(inputs, planned));
    }
}
