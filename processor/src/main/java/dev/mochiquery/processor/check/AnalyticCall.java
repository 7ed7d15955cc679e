package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Ranking;
import dev.mochiquery.processor.builtin.Statistic;
import dev.mochiquery.processor.diagnostic.AnalyticProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the call in front of an {@code over}. */
final class AnalyticCall {
    private static final Map<String, Ranking> RANKINGS =
            Arrays.stream(Ranking.values()).collect(Collectors.toMap(Ranking::label, ranking -> ranking));

    private static final Set<String> NEIGHBOURS = Set.of("lag", "lead");

    /** The functions that exist only with {@code over}. */
    static final Set<String> NAMES =
            Stream.concat(RANKINGS.keySet().stream(), NEIGHBOURS.stream()).collect(Collectors.toUnmodifiableSet());

    /** The aggregates that have no form for one value a row. */
    private static final Set<String> ONLY_OF_LISTS = Set.of("exists", "reduce");

    private final Checker checker;
    private final Draft draft;
    private final Expr.Over over;
    private final Invocation call;
    private final Function<Analytic, Term> bind;

    /** {@code bind} adds a function to the query, and gives the term for its value. */
    AnalyticCall(Checker checker, Draft draft, Expr.Over over, Function<Analytic, Term> bind) {
        this.checker = checker;
        this.draft = draft;
        this.over = over;
        this.bind = bind;
        call = new Invocation(
                checker,
                over.call().function(),
                over.call().arguments(),
                over.call().span(),
                draft.scope);
    }

    Term check() {
        String name = call.name();
        // An aggregate's first form is the one that takes a value for each row.
        Optional<Calls.Form> aggregate = AggregateFunctions.FORMS.stream()
                .filter(form -> form.name().equals(name) && !ONLY_OF_LISTS.contains(name))
                .findFirst();
        if (draft.scope.functions().containsKey(name) || (aggregate.isEmpty() && !NAMES.contains(name))) {
            return checker.calls.isFunction(name, draft.scope)
                    ? checker.fail(AnalyticProblems.notAnalytic(call.nameSpan(), name))
                    : checker.fail(NameProblems.unknownFunction(call.nameSpan(), name, Checker.builtinNames()));
        }
        if (aggregate.isPresent()) {
            return aggregate(aggregate.get());
        }
        if (over.frame() != null) {
            return checker.fail(AnalyticProblems.needlessFrame(FrameBounds.spanOf(over), name));
        }
        Ranking ranking = RANKINGS.get(name);
        return ranking == null ? neighbour() : rank(ranking);
    }

    private Expr argument(int index) {
        return over.call().arguments().get(index);
    }

    private Term rank(Ranking ranking) {
        boolean hasTiles = ranking == Ranking.NTILE;
        if (call.count() != (hasTiles ? 1 : 0)) {
            return call.wrongArguments(List.of(call.name() + (hasTiles ? "(tiles)" : "()")));
        }
        if (ranking.treatsTiesAlike() && over.order().isEmpty()) {
            return checker.fail(AnalyticProblems.missingOrder(over.span(), call.name()));
        }
        Term tiles = hasTiles ? tiles() : null;
        return tiles != null && tiles.type().isError()
                ? Term.ERROR
                : bind.apply(
                        new Analytic.Rank(new Variable(call.name(), ranking.type()), ranking, tiles, call.origin()));
    }

    private Term tiles() {
        String role = "The number of tiles";
        Term tiles = draft.intOnce(argument(0), role);
        return tiles.type().shape() instanceof Shape.Int range && range.max() < 1
                ? checker.fail(TypeProblems.badValue(call.spanOf(0), role, "at least 1"))
                : tiles;
    }

    private Term neighbour() {
        if (call.count() < 1 || call.count() > 3) {
            return call.wrongArguments(Terms.each(
                    List.of("(value)", "(value, offset)", "(value, offset, default)"), rest -> call.name() + rest));
        }
        Term value = Lists.rereadable(draft.value(argument(0)));
        Term offset = call.count() < 2 ? Term.Constant.of(1) : draft.rowCount(argument(1), "An offset", call.span());
        Term fallback = call.count() < 3 ? Term.NONE : Lists.rereadable(draft.value(argument(2)));
        Coercions.Unified either = checker.coercions.unify(
                List.of(value, fallback),
                call.span(),
                (a, b) -> TypeProblems.noCommonType(call.span(), "A value and its default", a, b));
        if (either.failed() || offset.type().isError()) {
            return Term.ERROR;
        }
        return bind.apply(new Analytic.Neighbour(
                new Variable(call.name(), either.type()),
                call.name().equals("lag"),
                held(either.get(0)),
                offset,
                either.get(1)));
    }

    private Term aggregate(Calls.Form form) {
        if (!form.takes(call.count())) {
            return call.wrongArguments(List.of(form.signature()));
        }
        return new FrameBounds(checker, draft)
                .of(over)
                .map(frame -> form.reduce().apply(checker, call.withFrame(builder -> framed(builder, frame))))
                .orElse(Term.ERROR);
    }

    private Term framed(Aggregates.Builder builder, Frame frame) {
        Term element = Lists.rereadable(draft.grouped(call.value(0), call.spanOf(0)));
        return Optional.of(element)
                .filter(value -> !value.type().isError())
                .flatMap(value -> builder.build(value, frame.canBeEmpty() ? Presence.OPTIONAL : Presence.ALWAYS))
                .map(aggregation -> unsuitable(aggregation, frame)
                        .map(checker::fail)
                        .orElseGet(() -> bind.apply(new Analytic.Framed(withHeldTerms(aggregation), frame))))
                .orElse(Term.ERROR);
    }

    /** Refuses the frames for which each row would cost as much as its frame is wide. */
    private Optional<Problem> unsuitable(Aggregation aggregation, Frame frame) {
        if (aggregation.aggregate() == Statistic.PERCENTILE && !frame.equals(Frame.WHOLE_PARTITION)) {
            return Optional.of(AnalyticProblems.needsWholePartition(FrameBounds.spanOf(over), call.name()));
        }
        return frame.slides() && !aggregation.canSlide()
                ? Optional.of(AnalyticProblems.cannotSlide(FrameBounds.spanOf(over), call.name()))
                : Optional.empty();
    }

    /** Moves all that the aggregation computes for a row in front of the window, where it runs once. */
    private Aggregation withHeldTerms(Aggregation aggregation) {
        List<Step> own = new ArrayList<>();
        for (Step step : aggregation.steps()) {
            (step instanceof Step.Bind ? draft.steps : own).add(step);
        }
        return aggregation.withSteps(own).map(term -> held(draft.grouped(term, call.span())));
    }

    private Term held(Term value) {
        return draft.held(Terms.hint(value, "value"), value);
    }
}
