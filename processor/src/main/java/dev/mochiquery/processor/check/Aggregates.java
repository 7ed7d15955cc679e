package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.AnalyticProblems;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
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

    private final Set<Variable> afterOuterJoin = new HashSet<>();

    Aggregates(Checker checker) {
        this.checker = checker;
    }

    void addMemberList(Variable members, boolean followsOuterJoin) {
        memberLists.add(members);
        if (followsOuterJoin) {
            afterOuterJoin.add(members);
        }
    }

    boolean isGroupAfterOuterJoin(Term term) {
        return Lists.isListLike(term)
                && Lists.asList(term).orElseThrow() instanceof Term.Ref ref
                && afterOuterJoin.contains(ref.variable());
    }

    /** Whether the list has one element for each row of a group. */
    boolean isGroupColumn(Term list) {
        return isNeverEmpty(Rows.of(list, "row").steps())
                && Rows.of(list, "row").steps().stream().noneMatch(Step.Distinct.class::isInstance);
    }

    /** A list is aggregated itself. Any other value is taken for each row of the innermost query that it varies with. */
    Term over(Term argument, Invocation call, Builder builder) {
        Scope scope = call.scope();
        if (argument.type().isError()) {
            return Term.ERROR;
        }
        if (call.frame().isPresent()) {
            return call.frame().get().apply(builder);
        }
        // An object that merely is Iterable, such as a Path, is one value of a row.
        boolean isObjectOfRow = argument.type().shape() instanceof Shape.Instance
                && !scope.queries().isEmpty();
        Optional<Term> list = isObjectOfRow ? Optional.empty() : Lists.asList(argument);
        if (list.isPresent()) {
            return fold(Rows.at(list.get(), "value", call.spanOf(0)), builder);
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
        if (scope.queries().isEmpty() && !checker.rules.open.isEmpty()) {
            return checker.fail(DatalogProblems.aggregateInRule(call.span(), call.name()));
        }
        if (scope.queries().isEmpty()) {
            return checker.wrongType(
                    argument, call.spanOf(0), "Outside a query, what " + call.name() + " takes", "a list");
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
        return isGroup && !scan.list().type().canBeNone() && keepsSomeRow(steps);
    }

    /** Whether the steps give a row whenever their first source does. */
    static boolean keepsSomeRow(List<Step> steps) {
        return steps.stream()
                .skip(1)
                .allMatch(step ->
                        step instanceof Step.Bind || step instanceof Step.Sort || step instanceof Step.Distinct);
    }

    private Term ofWholeQuery(QueryState query, Term argument, Invocation call, Builder builder) {
        if (query.isInAnalytic) {
            return checker.fail(AnalyticProblems.aggregateInside(call.span(), call.name()));
        }
        if (!query.isInSelect || Terms.reads(argument, Terms.each(query.aggregations, Aggregation::variable))) {
            return checker.fail(QueryProblems.misplacedAggregate(call.span(), call.name()));
        }
        Optional<Aggregation> built = builder.build(argument, query.hasRows ? Presence.ALWAYS : Presence.OPTIONAL);
        if (built.isEmpty()) {
            return Term.ERROR;
        }
        // A separator, a fraction or a key is needed for each row too, before any aggregate has its result.
        if (Terms.reads(built.get(), Terms.each(query.aggregations, Aggregation::variable))) {
            return checker.fail(QueryProblems.aggregateInArgument(call.span(), call.name()));
        }
        Optional<Aggregation> earlier =
                query.aggregations.stream().filter(built.get()::isSameAs).findFirst();
        if (earlier.isEmpty()) {
            query.aggregations.add(built.get());
        }
        return new Term.Ref(earlier.orElse(built.get()).variable());
    }
}
