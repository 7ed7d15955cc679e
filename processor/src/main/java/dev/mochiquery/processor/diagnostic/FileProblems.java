package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_OPTION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_STORABLE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RESULT_TYPE;

import java.util.Collection;

/** Problems with {@code load} and {@code save}. */
public final class FileProblems {
    private FileProblems() {}

    public static Problem optionsNotLiteral(Span span) {
        return new Problem(BAD_OPTION, span, "Options are written as a record literal, as in {format: 'csv'}.");
    }

    public static Problem unknownOption(Span span, String verb, String name, Collection<String> known) {
        return new Problem(
                        BAD_OPTION,
                        span,
                        "'" + verb + "' has no option '" + name + "'."
                                + Suggestions.nearest(name, known)
                                        .map(near -> " Did you mean '" + near + "'?")
                                        .orElse(""))
                .withNote("Its options are: " + String.join(", ", known));
    }

    public static Problem badOption(Span span, String name, String wanted) {
        return new Problem(BAD_OPTION, span, "The option " + name + " must be " + wanted + ".");
    }

    public static Problem needsFormat(Span span) {
        return new Problem(
                BAD_OPTION, span, "A stream has no name to tell its format by. Add one, as in: with {format: 'csv'}");
    }

    public static Problem rowsAreNotRecords(Span span, String type) {
        return new Problem(
                NOT_STORABLE,
                span,
                "A file's rows are records, and " + type + " is not one. Use a record that has it as a field.");
    }

    public static Problem notStorable(Span span, String field, String type) {
        return new Problem(NOT_STORABLE, span, "A file cannot hold " + field + ", which is " + type + ".")
                .withNote("It can hold numbers, strings, bools, enums, UUIDs, byte arrays, java.time's dates, times and"
                        + " durations, and lists, maps and records of those.");
    }

    public static Problem iterator(Span span) {
        return new Problem(
                RESULT_TYPE,
                span,
                "A query that loads a file cannot give an Iterator, since nothing would close the file. Return a Stream.");
    }

    public static Problem iteratorOverStream(Span span) {
        return new Problem(RESULT_TYPE, span, "A query that reads a Stream from a call cannot give an Iterator, since nothing would close that stream. Return a Stream.");
    }
}
