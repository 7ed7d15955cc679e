package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_OPTION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_STORABLE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RESULT_TYPE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.SYNTAX;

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
                        "'" + verb + "' has no option '" + name + "'." + Suggestions.didYouMean(name, known))
                .withNote("Its options are: " + String.join(", ", known));
    }

    public static Problem badOption(Span span, String name, String wanted) {
        return new Problem(BAD_OPTION, span, "The option " + name + " must be " + wanted + ".");
    }

    public static Problem needsFormat(Span span) {
        return new Problem(
                BAD_OPTION, span, "A stream has no name to tell its format by. Add one, as in: with {format: 'csv'}");
    }

    public static Problem bytesAsSource(Span span, String role, String wanted) {
        return TypeProblems.wrongType(span, role, wanted, "byte[]")
                .withNote("Take an InputStream, and pass the bytes in a ByteArrayInputStream.");
    }

    public static Problem ownerOfStream(Span span, String role, String wanted, String found) {
        return TypeProblems.wrongType(span, role, wanted, found)
                .withNote("Load " + span.excerpt() + ".inputStream, which the query closes.");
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

    public static Problem loadedTwice(Span span, String parameter) {
        return new Problem(
                ProblemCode.WRONG_TYPE,
                span,
                "'" + parameter + "' is a stream, which can be loaded only once. Name its rows, as in: let rows = load "
                        + parameter + " as ...");
    }

    public static Problem iterator(Span span) {
        return new Problem(
                RESULT_TYPE,
                span,
                "A query that loads a file cannot give an Iterator, since nothing would close the file. Return a Stream.");
    }

    public static Problem iteratorOverStream(Span span) {
        return new Problem(
                RESULT_TYPE,
                span,
                "A query that reads a Stream from a call cannot give an Iterator, since nothing would close that stream. Return a Stream.");
    }

    public static Problem unknownExtension(Span span, Collection<String> formats) {
        return new Problem(
                        BAD_OPTION,
                        span,
                        "The file's name does not tell its format. If it is in one of these, name that with the option format: "
                                + String.join(", ", formats) + ".")
                .withNote("Export a spreadsheet's workbook as CSV.");
    }

    public static Problem noCompression(Span span, String format) {
        return new Problem(
                BAD_OPTION,
                span,
                "This format has no option compression. To gzip the file, end its name or its format with .gz, as in '"
                        + format + ".gz'.");
    }

    public static Problem nestedInCell(Span span, String field) {
        return new Problem(
                NOT_STORABLE,
                span,
                "A cell cannot hold '" + field + "', which has other values in it. Use JSON (.json or .jsonl).");
    }

    public static Problem cannotMake(Span span, String field, String type, String instead) {
        return new Problem(
                NOT_STORABLE,
                span,
                "'load' cannot make " + field + ", which is " + type + ". Declare it as " + instead + ".");
    }

    public static Problem saveGivesCount(Span span, String result) {
        return new Problem(
                RESULT_TYPE,
                span,
                "'save' gives the number of rows that it wrote, and not " + result + ". Return long or void.");
    }

    public static Problem listAsRowType(Span span) {
        return new Problem(
                SYNTAX, span, "'as' names the type of one row, without type arguments, as in: load file as Payment");
    }

    public static Problem saveAfterRows(Span span) {
        return new Problem(SYNTAX, span, "'save' comes before its rows, as in: save (from x in xs select x) to file");
    }
}
