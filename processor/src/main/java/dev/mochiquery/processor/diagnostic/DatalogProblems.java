package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.FOREIGN_SYNTAX;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISPLACED_AGGREGATE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RECURSION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RESULT_TYPE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.SINGLE_USE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.TYPE_MISMATCH;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNBOUND_VARIABLE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_FUNCTION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_NAME;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_RELATION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.WRONG_ARITY;
import static dev.mochiquery.processor.diagnostic.Suggestions.didYouMean;
import static dev.mochiquery.processor.diagnostic.Suggestions.listed;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Problems with facts, rules and the queries that ask about them. */
public final class DatalogProblems {
    private DatalogProblems() {}

    public static Problem unknownRelation(Span span, String name, Collection<String> relations) {
        return new Problem(UNKNOWN_RELATION, span, "There is no relation '" + name + "'." + didYouMean(name, relations))
                .withNote("A relation has facts, rules or a source parameter of its name. Here are: "
                        + listed(relations));
    }

    public static Problem wrongArity(Span span, String relation, int given, int arity, List<String> columns) {
        Problem problem = new Problem(
                WRONG_ARITY,
                span,
                "'" + relation + "' has " + arity + (arity == 1 ? " column" : " columns") + ", but this has " + given
                        + ".");
        return columns.isEmpty()
                ? problem
                : problem.withNote(
                        "Write _ for each that is not needed, or name those that are. They are: " + listed(columns));
    }

    public static Problem unnamedColumns(Span span, String relation) {
        return new Problem(
                WRONG_ARITY,
                span,
                "The columns of '" + relation
                        + "' have no names, since no parameter of records gives it. Write its terms" + " in order.");
    }

    public static Problem positionAfterName(Span span) {
        return new Problem(WRONG_ARITY, span, "After a term with a column's name, each needs one, as in child: Y.");
    }

    public static Problem columnTwice(Span span, String column) {
        return new Problem(WRONG_ARITY, span, "This atom already has a term for '" + column + "'.");
    }

    public static Problem unbound(Span span, String name) {
        return new Problem(
                UNBOUND_VARIABLE,
                span,
                "'" + name
                        + "' is a variable, and no atom without 'not' gives it a value. Add one, or a binding such as "
                        + name + " = 1. Text needs quotes.");
    }

    public static Problem wildcardInHead(Span span) {
        return new Problem(UNBOUND_VARIABLE, span, "A fact or a rule's head needs a value for each column.");
    }

    public static Problem usedOnce(Span span, String name, Collection<String> others) {
        return new Problem(
                SINGLE_USE,
                span,
                "'" + name
                        + "' is a variable that is used only once, so it matches everything. If that is meant, write _."
                        + didYouMean(name, others));
    }

    public static Problem negatedRecursion(Span span, String negated, String head) {
        return new Problem(
                RECURSION,
                span,
                "'" + negated + "' cannot be negated here, since it "
                        + (negated.equals(head) ? "is what" : "depends on '" + head + "', which")
                        + " this rule derives.");
    }

    public static Problem queryInOwnRule(Span span, String relation) {
        return new Problem(
                RECURSION,
                span,
                "A query inside a rule needs all of '" + relation
                        + "', which depends on that rule. Use an atom instead.");
    }

    public static Problem noStart(Span span, String relation) {
        return new Problem(
                RECURSION, span, "'" + relation + "' can have no facts: each of its rules needs one to begin with.");
    }

    public static Problem fullStop(Span span) {
        return new Problem(
                FOREIGN_SYNTAX, span, "A fact or a rule does not end with a full stop. Write a new line or ; instead.");
    }

    public static Problem missingKeyword(Span span, String keyword, String rest) {
        return new Problem(
                FOREIGN_SYNTAX,
                span,
                "A " + keyword + " starts with the word '" + keyword + "', and has no full stop. Write " + keyword + " "
                        + rest + ".");
    }

    public static Problem negatedGroup(Span span) {
        return new Problem(
                        FOREIGN_SYNTAX,
                        span,
                        "Only one atom can be negated, without parentheses: not p(X). Give several goals a rule of"
                                + " their own, as in rule both(X) :- p(X), q(X), and write not both(X).")
                .withNote("Conditions are negated as !(a && b).");
    }

    public static Problem alternatives(Span span) {
        return new Problem(
                FOREIGN_SYNTAX,
                span,
                "A rule has no 'or' between atoms. Write a rule for each alternative: rule r(X) :- p(X); rule r(X) :-"
                        + " q(X).");
    }

    public static Problem conjunction(Span span) {
        return new Problem(FOREIGN_SYNTAX, span, "A rule's atoms have commas between them. Write p(X), q(X).");
    }

    public static Problem relationAsValue(Span span, String relation, int arity) {
        String terms = IntStream.rangeClosed(1, arity).mapToObj(at -> "X" + at).collect(Collectors.joining(", "));
        return new Problem(
                UNKNOWN_NAME,
                span,
                "'" + relation + "' is a relation, which is read with an atom. Write query " + relation + "(" + terms
                        + "), in parentheses if it follows 'in'.");
    }

    public static Problem relationAsFunction(Span call, String relation) {
        return new Problem(
                UNKNOWN_FUNCTION,
                call,
                "'" + relation + "' is a relation, not a function. Write query " + call.excerpt()
                        + " for its facts, or exists(query " + call.excerpt() + ") to test for one.");
    }

    public static Problem aggregateInRule(Span span, String name) {
        return new Problem(
                MISPLACED_AGGREGATE,
                span,
                "A rule does not group its facts, so '" + name + "' needs a list. Give it a query, in a binding such as"
                        + " N = " + name + "(query p(X, V) select V), and put N in the head.");
    }

    public static Problem factsForBoolean(Span span, String atom) {
        return new Problem(
                RESULT_TYPE,
                span,
                "The result is a boolean, but this query has a row for each fact. To test for one, write exists(query "
                        + atom + ").");
    }

    public static Problem mixedColumn(Span span, String column, String term) {
        return new Problem(TYPE_MISMATCH, span, "This column holds " + column + ", but this term is " + term + ".");
    }
}
