package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out which rows an aggregate is over: a list's, a group's, or a whole query's. */
final class Aggregates {
    /** Makes an aggregation of a value for each row, or nothing after reporting an error. */
    @FunctionalInterface
    interface Builder {
        /** {@code ofNothing} is {@code OPTIONAL} if there may be no rows. */
        Optional<Aggregation> build(Term element, Presence ofNothing);
    }

    private final Checker checker;

    /** The lists of a group's rows, which are never empty. */
    private final Set<Variable> memberLists = new HashSet<>();

    Aggregates(Checker checker) {
        this.checker = checker;
    }

    void addMemberList(Variable members) {
        memberLists.add(members);
    }

    Term summary(Summary summary, Term argument, Expr.Call call, Scope scope) {
        Span span = call.arguments().get(0).span();
        return over(argument, call, scope, (given, ofNothing) -> {
            if (summary == Summary.COUNT
                    && given.type().is(Shape.Basic.BOOL)
                    && !(Terms.bare(given) instanceof Term.Ref)) {
                checker.fail(QueryProblems.countOfCondition(call.span()));
                return Optional.empty();
            }
            Term element = given.type().is(Shape.Basic.NONE) ? Term.Constant.none(Type.LONG) : given;
            Optional<Type> result = summary.result(element.type(), ofNothing);
            if (result.isEmpty()) {
                checker.wrongType(element, span, "What " + summary.label() + " takes", "numbers");
            } else if ((summary == Summary.MIN || summary == Summary.MAX)
                    && !checker.operators.hasOrder(element.type(), span)) {
                return Optional.empty();
            }
            // Counting rows reads nothing of them, so no operator before it need keep anything.
            boolean countsRows = summary == Summary.COUNT && !element.type().canBeNone() && Terms.isPath(element);
            return result.map(type -> aggregation(summary, List.of(countsRows ? Term.TRUE : element), type, call));
        });
    }

    Term countIf(Term argument, Expr.Call call, Scope scope) {
        return over(argument, call, scope, (element, ofNothing) -> {
            Term condition = checker.conditionals.condition(
                    element, call.arguments().get(0).span());
            return Optional.of(aggregation(Summary.COUNT, List.of(Term.TRUE), Type.COUNT, call)
                    .withSteps(List.of(new Step.Filter(condition))));
        });
    }

    static Aggregation aggregation(Aggregate aggregate, List<Term> arguments, Type result, Expr.Call call) {
        return new Aggregation(
                new Variable(call.function().text(), result), aggregate, arguments, new Origin(call.span()));
    }

    /** A list is aggregated itself. Any other value is taken for each row of the innermost query that it varies with. */
    Term over(Term argument, Expr.Call call, Scope scope, Builder builder) {
        if (argument.type().isError()) {
            return Term.ERROR;
        }
        Optional<Term> list = checker.expressions.asList(argument);
        if (list.isPresent()) {
            return fold(Rows.of(list.get(), "value"), builder);
        }
        Set<Variable> read = Terms.freeIn(List.of(argument));
        for (QueryState query : scope.queries()) {
            if (query.grouping != null && !Collections.disjoint(read, query.grouping.earlier())) {
                return fold(query.grouping.perRow(argument, Origin.NOWHERE), builder);
            }
            if (!Collections.disjoint(read, query.rowVariables)) {
                return ofWholeQuery(query, argument, call, builder);
            }
        }
        if (scope.queries().isEmpty()) {
            return checker.wrongType(
                    argument,
                    call.arguments().get(0).span(),
                    "Outside a query, what " + call.function().text() + " takes",
                    "a list");
        }
        QueryState innermost = scope.queries().get(0);
        return innermost.grouping != null
                ? fold(innermost.grouping.perRow(argument, Origin.NOWHERE), builder)
                : ofWholeQuery(innermost, argument, call, builder);
    }

    private Term fold(Rows rows, Builder builder) {
        if (rows.element().type().isError()) {
            return Term.ERROR;
        }
        return builder.build(rows.element(), isNeverEmpty(rows.steps()) ? Presence.ALWAYS : Presence.OPTIONAL)
                .<Term>map(aggregation -> new Query.Fold(rows.steps(), aggregation))
                .orElse(Term.ERROR);
    }

    private boolean isNeverEmpty(List<Step> steps) {
        if (!(steps.get(0) instanceof Step.Scan scan)) {
            return false;
        }
        Term list = Terms.bare(scan.list());
        boolean isGroup = (list instanceof Term.Ref ref && memberLists.contains(ref.variable()))
                || (list instanceof Term.Field field
                        && field.target().type().shape() instanceof Shape.Fields group
                        && group.role() == Shape.Role.GROUP);
        return isGroup
                && !scan.list().type().canBeNone()
                && steps.stream()
                        .skip(1)
                        .allMatch(step -> step instanceof Step.Bind
                                || step instanceof Step.Sort
                                || step instanceof Step.Distinct);
    }

    private Term ofWholeQuery(QueryState query, Term argument, Expr.Call call, Builder builder) {
        if (!query.isInSelect || Terms.reads(argument, Terms.each(query.aggregations, Aggregation::variable))) {
            return checker.fail(QueryProblems.misplacedAggregate(
                    call.span(), call.function().text()));
        }
        Optional<Aggregation> built = builder.build(argument, Presence.OPTIONAL);
        if (built.isEmpty()) {
            return Term.ERROR;
        }
        Optional<Aggregation> earlier =
                query.aggregations.stream().filter(built.get()::isSameAs).findFirst();
        if (earlier.isEmpty()) {
            query.aggregations.add(built.get());
        }
        return new Term.Ref(earlier.orElse(built.get()).variable());
    }
}
