package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_DECLARATION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.COUNT_AFTER_OUTER_JOIN;
import static dev.mochiquery.processor.diagnostic.ProblemCode.COUNT_OF_CONDITION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.DEPENDS_ON_ROW;
import static dev.mochiquery.processor.diagnostic.ProblemCode.LARGE_CROSS_JOIN;
import static dev.mochiquery.processor.diagnostic.ProblemCode.LIMIT_BEFORE_DISTINCT;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISPLACED_AGGREGATE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISPLACED_LAMBDA;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_SELECT;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NESTED_LOOPS;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_AGGREGATED;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RECURSION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.SYNTAX;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNUSED_PARAMETER;

import java.util.List;

/** Clauses and aggregates that do not fit together, and plans that may surprise. */
public final class QueryProblems {
    private QueryProblems() {}

    public static Problem noResult(Span span) {
        return new Problem(
                MISSING_SELECT, span, "This text gives no value. Write a query, such as: from x in xs select x.");
    }

    public static Problem missingSelect(Span span, List<String> variables) {
        return new Problem(
                MISSING_SELECT,
                span,
                "This query has several variables, so it must say what it gives. End it with, for example, select {"
                        + Suggestions.listed(variables) + "}.");
    }

    public static Problem notInGroup(Span span, String variable) {
        return new Problem(
                NOT_AGGREGATED,
                span,
                "After 'group by', '" + variable + "' has a value for each row of the group. Put it in an aggregate"
                        + " such as sum or max, or add it to the keys.");
    }

    public static Problem besideAggregate(Span span, String variable) {
        return new Problem(
                NOT_AGGREGATED,
                span,
                "An aggregate makes this query one value, but '" + variable + "' has a value for each row. Aggregate it"
                        + " too, or use 'group by'.");
    }

    public static Problem misplacedAggregate(Span span, String name) {
        return new Problem(
                MISPLACED_AGGREGATE,
                span,
                "'" + name + "' of a value for each row can stand only in select, or after 'group by'. Give it a list"
                        + " instead: " + name + "(from y in ys select ...).");
    }

    public static Problem pageOfOneValue(Span span) {
        return new Problem(
                MISPLACED_AGGREGATE,
                span,
                "An aggregate makes this query one value, which has no rows to count off. Move this before select, or"
                        + " remove it.");
    }

    public static Problem misplacedLambda(Span span) {
        return new Problem(
                MISPLACED_LAMBDA,
                span,
                "A lambda can only be an argument of a built-in such as map. To name a function, declare it with fun.");
    }

    public static Problem countOfCondition(Span span) {
        return new Problem(
                COUNT_OF_CONDITION,
                span,
                "count counts false as well as true. To count the true ones, write count_if.");
    }

    public static Problem aggregateInArgument(Span span, String name) {
        return new Problem(
                MISPLACED_AGGREGATE,
                span,
                "The arguments of '" + name + "' cannot use another aggregate of the same rows. Give that one a list"
                        + " instead, such as count(from y in ys select y).");
    }

    public static Problem dependsOnRow(Span span, String role, String variable) {
        return new Problem(
                DEPENDS_ON_ROW, span, role + " is the same for all rows, so it cannot use '" + variable + "'.");
    }

    public static Problem unusedParameter(String name) {
        return new Problem(
                UNUSED_PARAMETER, null, "The query never uses the parameter '" + name + "'. Use it, or remove it.");
    }

    public static Problem nestedLoops(Span span) {
        return new Problem(
                NESTED_LOOPS,
                span,
                "This join compares every pair of rows, because it has no equality or range between its two sides."
                        + " Add one, or write @nested_loop after the condition if the inputs are small.");
    }

    public static Problem limitBeforeDistinct(Span span) {
        return new Problem(
                LIMIT_BEFORE_DISTINCT,
                span,
                "This limit applies before duplicates are dropped, so fewer rows may come out. For the first n distinct"
                        + " rows, write select distinct ... limit n.");
    }

    public static Problem constantSortKey(Span span) {
        return new Problem(
                ProblemCode.CONSTANT_SORT_KEY,
                span,
                "This key is the same for every row, so it sorts nothing. Write a value of the row, or choose one with match,"
                        + " as in: order by match column { 'name' => x.name, _ => x.id }");
    }

    public static Problem recursiveFunction(Span span, String name) {
        return new Problem(
                RECURSION,
                span,
                "A fun cannot call itself. Write '" + name + "' as a default method of the interface, which can.");
    }

    public static Problem cycle(Span span, List<String> methods) {
        return new Problem(
                RECURSION,
                span,
                "Queries cannot call each other in a circle: " + String.join(" -> ", methods)
                        + ". Put the recursion in a default method.");
    }

    public static Problem valueInRules(Span span) {
        return new Problem(
                BAD_DECLARATION,
                span,
                "@MochiRules holds only declarations. Name this with let, or move it to a query.");
    }

    public static Problem outerJoinInto(Span span) {
        return new Problem(
                SYNTAX, span, "'into' gives one row for each left row, so it cannot follow a right or an outer join.");
    }

    public static Problem correlatedLoops(Span span) {
        return new Problem(
                NESTED_LOOPS,
                span,
                "All of this is read again for each outer row, because no equality or range ties the two. Add one, or, if it is small, put"
                        + " @SuppressWarnings(\"mochi:nested-loops\") on the method.");
    }

    public static Problem searchedInLoops(Span span) {
        return new Problem(
                NESTED_LOOPS,
                span,
                "This is searched again for each outer row, because the search stops early, and an index would run what"
                        + " may fail in it for all its rows. To index it, test with 'in', or count the matches.");
    }

    public static Problem largeCrossJoin(Span span, String parameter, long rows) {
        return new Problem(
                LARGE_CROSS_JOIN,
                span,
                "This pairs every row with every other, and '" + parameter + "' is declared to have " + rows
                        + " rows. Join on a key instead.");
    }

    public static Problem countAfterOuterJoin(Span span) {
        return new Problem(
                COUNT_AFTER_OUTER_JOIN,
                span,
                "After an outer join, a row without a match counts as one. To count only matches, count the joined variable, as in count(o).");
    }
}
