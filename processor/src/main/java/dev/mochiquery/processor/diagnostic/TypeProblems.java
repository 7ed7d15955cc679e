package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_LITERAL;
import static dev.mochiquery.processor.diagnostic.ProblemCode.FLOAT_WITH_DECIMAL;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NO_ORDER;
import static dev.mochiquery.processor.diagnostic.ProblemCode.TYPE_MISMATCH;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNCALLABLE_METHOD;
import static dev.mochiquery.processor.diagnostic.ProblemCode.WRONG_ARGUMENTS;
import static dev.mochiquery.processor.diagnostic.ProblemCode.WRONG_TYPE;

import java.util.Collection;
import java.util.List;

/** Values that do not suit the operation on them. Types arrive as they print. */
public final class TypeProblems {
    /** How a lambda is shown among the types of a call's arguments. */
    public static final String A_FUNCTION = "a function";

    private TypeProblems() {}

    /** {@code wanted} is with its article: "a number". */
    public static Problem wrongType(Span span, String role, String wanted, String found) {
        return new Problem(WRONG_TYPE, span, role + " must be " + wanted + ", but this is " + found + ".");
    }

    public static Problem operands(Span span, String operator, String left, String right) {
        boolean joinsText = operator.equals("+") && (left.startsWith("string") || right.startsWith("string"));
        return new Problem(
                WRONG_TYPE,
                span,
                "'" + operator + "' does not work on " + left + " and " + right + "."
                        + (joinsText ? " To join a value to a string, write str(x)." : ""),
                joinsText ? List.of() : advice(left, right));
    }

    public static Problem cannotCast(Span span, String from, String to) {
        return new Problem(
                WRONG_TYPE,
                span,
                "'as' cannot turn " + from + " into " + to
                        + ". Call a Java method that does, such as parse or valueOf.");
    }

    public static Problem wrongArguments(Span span, String function, List<String> found, List<String> signatures) {
        Problem problem = new Problem(
                WRONG_ARGUMENTS, span, "'" + function + "' does not take (" + String.join(", ", found) + ").");
        for (String signature : signatures) {
            problem = problem.withNote("It takes: " + signature);
        }
        boolean mapsFirst = found.size() == 2
                && found.get(0).startsWith("list")
                && found.get(1).equals(A_FUNCTION)
                && signatures.stream().noneMatch(signature -> signature.contains("=>"));
        return mapsFirst
                ? problem.withNote("To apply a function first, write " + function + "(map(list, x => value)).")
                : problem;
    }

    public static Problem stringInOr(Span span) {
        return new Problem(WRONG_TYPE, span, "'||' means or, but this is a string. To join strings, write +.");
    }

    public static Problem neverEqual(Span span, String left, String right) {
        return new Problem(
                TYPE_MISMATCH,
                span,
                left + " and " + right + " cannot be compared: they are never equal.",
                advice(left, right));
    }

    /** {@code parts} is what must agree: "The branches". */
    public static Problem noCommonType(Span span, String parts, String first, String second) {
        return new Problem(
                TYPE_MISMATCH,
                span,
                parts + " must have one type, but one is " + first + " and another " + second + ".");
    }

    public static Problem floatWithDecimal(Span span) {
        return new Problem(
                FLOAT_WITH_DECIMAL,
                span,
                "A float and a decimal do not mix, because one is exact and the other is not. Convert one with"
                        + " 'as decimal' or 'as float'.");
    }

    public static Problem truncatedQuotient(Span span) {
        return new Problem(
                ProblemCode.TRUNCATED_QUOTIENT,
                span,
                "Dividing two integers drops the fraction, before the result meets a float or a decimal. To keep it, write"
                        + " a as float / b (or as decimal). To drop it, write int(a / b).");
    }

    public static Problem emptyOrNone(Span span) {
        return new Problem(
                ProblemCode.AMBIGUOUS_NAME,
                span,
                "This string is optional, so isEmpty() could ask either of two things. Write == none, or == ''.");
    }

    public static Problem noOrder(Span span, String type) {
        return new Problem(NO_ORDER, span, type + " has no order. Compare one of its fields, or make it Comparable.");
    }

    public static Problem unknownConstant(Span span, String type, String name, Collection<String> constants) {
        return new Problem(
                        BAD_LITERAL,
                        span,
                        type + " has no constant '" + name + "'." + Suggestions.didYouMean(name, constants))
                .withNote(type + " has: " + Suggestions.listed(constants));
    }

    public static Problem unparsable(Span span, String type, String example) {
        return new Problem(
                BAD_LITERAL, span, span.excerpt() + " is not a valid " + type + ". Write one like '" + example + "'.");
    }

    public static Problem outOfRange(Span span, String type) {
        return new Problem(BAD_LITERAL, span, span.excerpt() + " does not fit in " + type + ".");
    }

    public static Problem negativeCount(Span span) {
        return new Problem(BAD_LITERAL, span, "A number of rows cannot be negative.");
    }

    public static Problem cannotCompare(Span span, String left, String right) {
        return new Problem(
                TYPE_MISMATCH,
                span,
                left + " and " + right + " cannot be compared. Convert one, or compare something else.",
                advice(left, right));
    }

    /** For the pairs of types that habits from elsewhere bring together. */
    private static List<String> advice(String left, String right) {
        String pair = (left + " " + right).replace("?", "");
        if (pair.matches("(LocalDate|LocalDateTime|Instant|Duration) int")) {
            return List.of("A date is written in quotes, as '2024-02-01', and a duration with its unit, as 30d.");
        }
        if (pair.matches("\\p{Lu}\\w* string")) {
            return List.of("Only a literal is read as a date or an enum. For any other string, call parse or valueOf.");
        }
        return pair.matches("bool (int|float|decimal)")
                ? List.of("Comparisons do not chain. Write a < b && b < c.")
                : List.of();
    }

    public static Problem badPattern(Span span, String reason) {
        return new Problem(BAD_LITERAL, span, "This is not a regular expression: " + reason + ".");
    }

    /** {@code allowed} completes "must be". */
    public static Problem badValue(Span span, String role, String allowed) {
        return new Problem(BAD_LITERAL, span, role + " must be " + allowed + ".");
    }

    public static Problem uncallable(Span span, String method, String reason) {
        return new Problem(UNCALLABLE_METHOD, span, "A query cannot call '" + method + "', because it " + reason + ".");
    }

    public static Problem undeclaredException(Span span, String method, String exception, String query) {
        return new Problem(
                ProblemCode.CHECKED_EXCEPTION,
                span,
                "'" + method + "' throws " + exception + ". Add 'throws " + exception + "' to " + query
                        + ", or call it from a default method that handles that.");
    }

    public static Problem exceptionInLazyResult(Span span, String method, String exception) {
        return new Problem(
                ProblemCode.CHECKED_EXCEPTION,
                span,
                "'" + method + "' throws " + exception
                        + ", which a lazy result cannot pass on. Return a list, or call it from a default method that handles that.");
    }

    public static Problem endlessRecord(String record, String method) {
        return new Problem(
                WRONG_TYPE,
                null,
                record
                        + " cannot be compared by its components, because it holds itself with ever deeper type arguments. Compare some of its fields, or give it its own "
                        + method + ".");
    }
}
