package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_ROW;
import static dev.mochiquery.processor.diagnostic.ProblemCode.EXTRA_FIELD;
import static dev.mochiquery.processor.diagnostic.ProblemCode.INTEGER_DIVISION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_FIELD;
import static dev.mochiquery.processor.diagnostic.ProblemCode.OPTIONAL_VALUE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RESULT_TYPE;

import java.util.List;

/** Values that do not fit their place in Java. A place is named as a message needs it: "Spend.total", "The result". */
public final class ResultProblems {
    private ResultProblems() {}

    public static Problem doesNotFit(Span span, String place, String javaType, String found) {
        return new Problem(RESULT_TYPE, span, place + " is " + javaType + ", but this is " + found + ".");
    }

    public static Problem needsCast(Span span, String place, String javaType, String found, String cast) {
        return new Problem(
                RESULT_TYPE,
                span,
                doesNotFit(span, place, javaType, found).message() + " If it may lose digits, write 'as " + cast
                        + "'.");
    }

    public static Problem cannotCollect(Span span, String place, String javaType, String found) {
        return doesNotFit(span, place, javaType, found)
                .withNote("A query can make a List, a Set or a Map, which keep the order of its rows, and a SortedSet"
                        + " or a SortedMap whose keys are Comparable.");
    }

    public static Problem rowsForBoolean(Span span, String place, String javaType, String row) {
        return doesNotFit(span, place, javaType, row)
                .withNote("To test whether there is a row, write exists(from ...).");
    }

    public static Problem rowsForWrapper(Span span, String place, String javaType, String row) {
        return doesNotFit(span, place, javaType, row)
                .withNote(
                        "It is no collection that a query can make. Return a List, and wrap that in a default method.");
    }

    public static Problem cannotBuild(Span span, String javaType) {
        return new Problem(
                RESULT_TYPE,
                span,
                "A record literal cannot fill " + javaType + ". Use a record, or a class with an accessible constructor"
                        + " or builder.");
    }

    public static Problem integerDivision(Span span, String place, String javaType) {
        return new Problem(
                INTEGER_DIVISION,
                span,
                place + " is " + javaType + ", but dividing two integers drops the fraction. To keep it, write"
                        + " a as float / b (or as decimal). To drop it, write int(a / b).");
    }

    public static Problem optionalValue(Span span, String place, String javaType) {
        return new Problem(
                OPTIONAL_VALUE,
                span,
                place + " is " + javaType + " and cannot hold none, but this value can be none. Give a default with ??,"
                        + " or use a type that allows null.");
    }

    public static Problem missingFields(Span span, String javaType, List<String> names) {
        return new Problem(
                MISSING_FIELD,
                span,
                javaType + " also needs: " + Suggestions.listed(names)
                        + ". Add each to this record, as none if it has no value.");
    }

    public static Problem extraField(Span span, String javaType, String name, List<String> unfilled, List<String> all) {
        return new Problem(
                        EXTRA_FIELD,
                        span,
                        javaType + " has no component '" + name + "'." + Suggestions.didYouMean(name, unfilled))
                .withNote(javaType + " has: " + Suggestions.listed(all));
    }

    public static Problem oneValueForList(Span span, String place, String javaType, String found) {
        return new Problem(
                RESULT_TYPE,
                span,
                doesNotFit(span, place, javaType, found).message()
                        + " An aggregate without 'group by' makes a query one value.");
    }

    public static Problem groupColumn(Span span, String place, String javaType) {
        return new Problem(
                RESULT_TYPE,
                span,
                place + " is " + javaType
                        + ", but this is a list, with a value for each row of the group. Aggregate it, or use g.key.");
    }

    public static Problem noRowType() {
        return new Problem(
                BAD_ROW,
                null,
                "@MochiRow generates a type that the return type names, but all of its types exist. Use a new name, or remove @MochiRow.");
    }

    /** {@code reason} completes "because". */
    public static Problem badRow(Span span, String name, String reason) {
        return new Problem(BAD_ROW, span, "Cannot generate " + name + ", because " + reason + ".");
    }

    public static Problem rowTooWide(Span span, String row, int fields) {
        return new Problem(
                ProblemCode.TOO_LARGE,
                span,
                row + " would have " + fields
                        + " components, but a Java record holds at most 254, and a long or a double counts as two."
                        + " Group the fields into nested records, or return a Map or a class with setters.");
    }

    public static Problem unnamedParameters(Span span, String type) {
        return new Problem(
                RESULT_TYPE,
                span,
                "The constructor of " + type
                        + " cannot be filled by name, because its class file has no parameter names. Compile it with -parameters, or call the constructor from a default method.");
    }
}
