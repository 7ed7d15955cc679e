package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.BestBy;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.Joining;
import dev.mochiquery.processor.builtin.Statistic;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.TypeSyntax;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What each aggregate takes, and the aggregation that it is. {@link Aggregates} finds the rows. */
final class AggregateFunctions {
    static final List<Form> FORMS = Stream.of(
                    Arrays.stream(Summary.values())
                            .map(summary -> form(summary.label() + "(values)", 1, self -> self.summary(summary))),
                    Stream.of(Statistic.VARIANCE, Statistic.VARIANCE_POP, Statistic.STDDEV, Statistic.STDDEV_POP)
                            .map(spread -> form(spread.label() + "(numbers)", 1, self -> self.spread(spread))),
                    Arrays.stream(BestBy.values())
                            .map(best -> form(best.label() + "(list, x => key)", 2, self -> self.bestBy(best))),
                    Stream.of(Summary.MIN, Summary.MAX)
                            .map(summary -> new Form(
                                    summary.label() + "(a, b, ...)",
                                    2,
                                    Integer.MAX_VALUE,
                                    (checker, call) -> new AggregateFunctions(checker, call).among(summary))),
                    Stream.of(
                            form("count_if(conditions)", 1, AggregateFunctions::countIf),
                            form("count_distinct(values)", 1, AggregateFunctions::countDistinct),
                            form(
                                    "median(numbers)",
                                    1,
                                    self -> self.percentile(new Term.Constant(new BigDecimal("0.5"), Type.FLOAT))),
                            form("percentile(numbers, fraction)", 2, self -> self.percentile(self.fraction())),
                            form("first(values)", 1, self -> self.pick(Gathering.FIRST)),
                            form("last(values)", 1, self -> self.pick(Gathering.LAST)),
                            form(
                                    "exists(list)",
                                    1,
                                    self -> Rows.at(self.call.list(0), "element", self.call.spanOf(0))
                                            .exists(self.call.origin())),
                            form("any(conditions)", 1, self -> self.quantify(true)),
                            form("all(conditions)", 1, self -> self.quantify(false)),
                            form("any(list, x => condition)", 2, self -> self.quantify(true)),
                            form("all(list, x => condition)", 2, self -> self.quantify(false)),
                            form("join(strings, separator)", 2, AggregateFunctions::join),
                            form(
                                    "reduce(list, start, (total, x) => next)",
                                    3,
                                    self -> new Reduction(self.checker).check(self.call))))
            .flatMap(forms -> forms)
            .toList();

    private final Checker checker;
    private final Invocation call;

    private AggregateFunctions(Checker checker, Invocation call) {
        this.checker = checker;
        this.call = call;
    }

    private static Form form(String signature, int arguments, Function<AggregateFunctions, Term> reduce) {
        return new Form(signature, arguments, (checker, call) -> reduce.apply(new AggregateFunctions(checker, call)));
    }

    private Term over(Aggregates.Builder builder) {
        return checker.aggregates.over(call.value(0), call, builder);
    }

    private Aggregation aggregation(Aggregate aggregate, Type result, Term... arguments) {
        return new Aggregation(new Variable(call.name(), result), aggregate, List.of(arguments), call.origin());
    }

    private Optional<Aggregation> rejected(Term element, String wanted) {
        checker.wrongType(element, call.spanOf(0), "What " + call.name() + " takes", wanted);
        return Optional.empty();
    }

    private Term summary(Summary summary) {
        if (summary == Summary.COUNT
                && call.frame().isEmpty()
                && checker.aggregates.isGroupAfterOuterJoin(call.value(0))) {
            checker.warn(QueryProblems.countAfterOuterJoin(call.span()));
        }
        return over((element, ofNothing) -> summary(summary, element, ofNothing));
    }

    private Optional<Aggregation> summary(Summary summary, Term given, Presence ofNothing) {
        if (summary == Summary.COUNT && given.type().is(Shape.Basic.BOOL) && !(Terms.bare(given) instanceof Term.Ref)) {
            checker.fail(QueryProblems.countOfCondition(call.span()));
            return Optional.empty();
        }
        Term element = given.type().is(Shape.Basic.NONE) ? Term.Constant.none(Type.LONG) : given;
        if ((summary == Summary.MIN || summary == Summary.MAX)
                && !checker.operators.hasOrder(element.type(), call.spanOf(0))) {
            return Optional.empty();
        }
        // Counting rows reads nothing of them, so no operator before it need keep anything.
        boolean countsRows = summary == Summary.COUNT
                && !element.type().canBeNone()
                && (Terms.isPath(element)
                        || (Term.Construct.asLiteral(element).isPresent() && !Terms.canFail(element)));
        return summary.result(element.type(), ofNothing)
                .map(type -> aggregation(summary, type, countsRows ? Term.TRUE : element))
                .or(() -> rejected(element, "numbers"));
    }

    /** The least or the greatest of the arguments themselves. It is none only if all are. */
    private Term among(Summary summary) {
        Term list = checker.lists.literal(call.values(), call.span());
        Presence presence =
                Collections.min(Terms.each(call.values(), value -> value.type().presence()));
        return checker.aggregates.over(
                list,
                call,
                (element, unused) -> summary(summary, element, Presence.ALWAYS)
                        .map(found -> aggregation(
                                summary,
                                found.variable().type().with(presence),
                                found.arguments().get(0))));
    }

    private Term countIf() {
        return over((element, ofNothing) -> Optional.of(aggregation(Summary.COUNT, Type.COUNT, Term.TRUE)
                .withSteps(List.of(new Step.Filter(checker.conditionals.condition(element, call.spanOf(0)))))));
    }

    private Term countDistinct() {
        return over((given, ofNothing) -> {
            List<Step> steps = new ArrayList<>();
            Term element = Bindings.repeatable("value", given, steps::add);
            steps.add(new Step.Distinct(element));
            return Optional.of(aggregation(Summary.COUNT, Type.COUNT, element).withSteps(steps));
        });
    }

    private Term toFloat(Term number) {
        return checker.casts.cast(number, new TypeSyntax("float", List.of(), false, call.span()), call.span());
    }

    private Term spread(Statistic statistic) {
        return over((element, ofNothing) -> {
            // One value has no spread as a sample, and a group may have only one.
            Presence presence = element.type()
                    .presence()
                    .or(ofNothing)
                    .or(statistic.isOfSample() ? Presence.UNCHECKED : Presence.ALWAYS);
            return element.type().isNumber()
                    ? Optional.of(aggregation(statistic, Type.FLOAT.with(presence), toFloat(element)))
                    : rejected(element, "numbers");
        });
    }

    private Term fraction() {
        Term fraction = call.value(1);
        if (!fraction.type().isNumber()) {
            return checker.wrongType(fraction, call.spanOf(1), "A percentile", "a number");
        }
        if (fraction instanceof Term.Constant constant
                && constant.value() instanceof Number number
                && (number.doubleValue() < 0 || number.doubleValue() > 1)) {
            return checker.fail(TypeProblems.badValue(call.spanOf(1), "A percentile", "between 0 and 1"));
        }
        return checker.fitter.required(toFloat(fraction), "A percentile", "a number", call.spanOf(1));
    }

    private Term percentile(Term fraction) {
        return over((element, ofNothing) -> {
            if (!element.type().isNumber() || fraction.type().isError()) {
                return fraction.type().isError() ? Optional.empty() : rejected(element, "numbers");
            }
            boolean isDecimal = element.type().is(Shape.Basic.DECIMAL);
            Type result = (isDecimal ? Type.DECIMAL : Type.FLOAT)
                    .with(element.type().presence().or(ofNothing));
            return Optional.of(
                    aggregation(Statistic.PERCENTILE, result, isDecimal ? element : toFloat(element), fraction));
        });
    }

    private Term pick(Gathering end) {
        Term picked = over((element, ofNothing) ->
                Optional.of(aggregation(end, element.type().orNoneIf(ofNothing), element)));
        // The limit lets a sort keep just one row.
        return end == Gathering.FIRST
                        && picked instanceof Query.Fold fold
                        && fold.steps().stream().anyMatch(Step.Sort.class::isInstance)
                ? fold.withSteps(Terms.concat(fold.steps(), List.of(new Step.Page(null, Term.Constant.of(1)))))
                : picked;
    }

    private Term bestBy(BestBy best) {
        if (call.value(0).type().isError()) {
            return call.apply(1, Term.ERROR).type().isError() ? Term.ERROR : call.value(0);
        }
        return over((given, ofNothing) -> {
            List<Step> steps = new ArrayList<>();
            Term element = Bindings.repeatable("element", given, steps::add);
            Term key = call.apply(1, element);
            Type result = element.type().orNoneIf(ofNothing).orNoneIf(key.type().presence());
            return key.type().isError() || !checker.operators.hasOrder(key.type(), call.spanOf(1))
                    ? Optional.empty()
                    : Optional.of(aggregation(best, result, key, element).withSteps(steps));
        });
    }

    /** {@code all} is that there is no counterexample. */
    private Term quantify(boolean isAny) {
        Term found = call.count() == 2
                ? checker.listFunctions.filtered(call, isAny).exists(call.origin())
                : over((element, ofNothing) -> {
                    Term condition = checker.conditionals.condition(element, call.spanOf(0));
                    return Optional.of(aggregation(Gathering.EXISTS, Type.BOOL, Term.TRUE)
                            .withSteps(List.of(new Step.Filter(isAny ? condition : new Term.Not(condition)))));
                });
        if (found instanceof Query.Fold fold) {
            // As one of the query's own steps, the filter lets the loop end at the first row that passes.
            Aggregation exists = fold.aggregations().get(0);
            found = new Query.Fold(Terms.concat(fold.steps(), exists.steps()), exists.withSteps(List.of()));
        }
        return isAny ? found : Conditionals.not(found);
    }

    private Term join() {
        Term separator = call.value(1);
        if (!separator.type().is(Shape.Basic.STRING)) {
            call.checkArguments();
            return checker.wrongType(separator, call.spanOf(1), "A separator", "a string");
        }
        Term present = separator.type().canBeNone()
                ? new Term.Default(separator, new Term.Constant("", Type.STRING), Type.STRING)
                : separator;
        return over((element, ofNothing) -> element.type().is(Shape.Basic.STRING)
                        || element.type().is(Shape.Basic.NONE)
                ? Optional.of(aggregation(Joining.JOIN, Type.STRING, checker.text.str(element, call.span()), present))
                : rejected(element, "strings"));
    }
}
