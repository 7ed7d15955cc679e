package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.AMBIGUOUS_NAME;
import static dev.mochiquery.processor.diagnostic.ProblemCode.DUPLICATE_NAME;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_FIELD;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_FUNCTION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_METHOD;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_NAME;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNKNOWN_TYPE;
import static dev.mochiquery.processor.diagnostic.Suggestions.didYouMean;
import static dev.mochiquery.processor.diagnostic.Suggestions.listed;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Names that mean nothing, or more than one thing. */
public final class NameProblems {
    private static final String IMPORT_IT = "write its package too, or list it in @MochiQueries(imports = ...).";

    /** Functions of SQL, and what a query writes for each. */
    private static final Map<String, String> FOREIGN_FUNCTIONS = Map.of(
            "coalesce",
            "a ?? b",
            "ifnull",
            "a ?? b",
            "nvl",
            "a ?? b",
            "cast",
            "x as int",
            "length",
            "len(x)",
            "now",
            "Instant.now()",
            "today",
            "LocalDate.now()");

    private NameProblems() {}

    public static Problem unknownName(Span span, String name, Collection<String> inScope) {
        Problem problem = new Problem(
                        UNKNOWN_NAME, span, "Nothing is named '" + name + "' here." + didYouMean(name, inScope))
                .withNote("In scope: " + listed(inScope));
        return name.matches("\\p{Lu}\\p{Ll}.*") ? problem.withNote("If it is a class, " + IMPORT_IT) : problem;
    }

    /** It is the same for each method, whatever its parameters, and so is reported once. */
    public static Problem unknownSharedName(Span span, String name, Collection<String> inScope) {
        return unknownName(span, name, inScope)
                .withNote(
                        "A let or a fun in @MochiRules is shared by all methods, so it sees no parameters. To use one,"
                                + " move the let into the query, or write a fun and pass it the parameter.");
    }

    public static Problem bareField(Span span, String name, String variable) {
        return new Problem(
                UNKNOWN_NAME,
                span,
                "Nothing is named '" + name + "' here. Did you mean '" + variable + "." + name + "'?");
    }

    public static Problem unknownField(Span span, String owner, String name, Collection<String> fields) {
        Problem problem =
                new Problem(UNKNOWN_FIELD, span, owner + " has no field '" + name + "'." + didYouMean(name, fields));
        return fields.isEmpty() ? problem : problem.withNote(owner + " has: " + listed(fields));
    }

    public static Problem hiddenField(Span span, String owner, String name, Collection<String> fields) {
        return unknownField(span, owner, name, fields)
                .withNote(
                        "It declares one that a query cannot read. Give it a getter; if Lombok should, put Lombok on the processor path.");
    }

    public static Problem labelAfterGrouping(Span span, String name, String variable) {
        return bareField(span, name, variable)
                .withNote(
                        "A label in select is not known before it. Name the value with let after 'group by', and use it in both.");
    }

    public static Problem valueAsFunction(Span span) {
        return new Problem(
                UNKNOWN_FUNCTION,
                span,
                "'" + span.text() + "' is a value, not a function. Call one of its methods, as in " + span.text()
                        + ".test(x).");
    }

    public static Problem fieldOfList(Span span, String list, String name) {
        return new Problem(
                UNKNOWN_FIELD,
                span,
                "A " + list + " has no field '" + name
                        + "'. To read it from each element, write (from x in list select x." + name + ").");
    }

    public static Problem methodAsValue(Span span, String name) {
        return new Problem(
                UNKNOWN_FIELD,
                span,
                "'" + name + "' is a method, which a query can only call. To hand one on, take a parameter such as a"
                        + " Consumer, and pass the method reference from Java.");
    }

    public static Problem privateMethod(Span span, String name) {
        return new Problem(
                UNKNOWN_FUNCTION,
                span,
                "'" + name
                        + "' is private, so the generated class cannot call it. Make it a default or a static method.");
    }

    public static Problem unknownFunction(Span span, String name, Collection<String> functions) {
        String spelling = FOREIGN_FUNCTIONS.get(name.toLowerCase(Locale.ROOT));
        String advice = spelling != null ? " Write " + spelling + "." : didYouMean(name, functions);
        return new Problem(UNKNOWN_FUNCTION, span, "There is no function '" + name + "'." + advice);
    }

    public static Problem typeAsFunction(Span span) {
        return new Problem(
                UNKNOWN_FUNCTION,
                span,
                "'" + span.text() + "' is a type, not a function. To make one, write " + span.text()
                        + " { field: value }.");
    }

    public static Problem unknownType(Span span, String name, Collection<String> types) {
        Problem problem =
                new Problem(UNKNOWN_TYPE, span, "There is no type '" + name + "' here." + didYouMean(name, types));
        return name.matches("\\p{Lu}.*")
                ? problem.withNote("A query does not see the file's imports: " + IMPORT_IT)
                : problem;
    }

    public static Problem duplicateVariable(Span span, String name) {
        return new Problem(DUPLICATE_NAME, span, "This query already has a variable '" + name + "'. Rename one.");
    }

    public static Problem duplicateField(Span span, String name) {
        return new Problem(
                DUPLICATE_NAME, span, "There is already a field '" + name + "'. Give one a label, as in other: value.");
    }

    public static Problem ambiguousRowField(Span span, String name, List<String> variables) {
        return new Problem(
                AMBIGUOUS_NAME,
                span,
                "'" + name + "' is a field of each of " + listed(variables) + ". Say which, as in x." + variables.get(0)
                        + "." + name + ".");
    }

    public static Problem ambiguousConstant(Span span, String name, List<String> owners) {
        return new Problem(
                AMBIGUOUS_NAME,
                span,
                "'" + name + "' is a constant of each of " + listed(owners) + ". Say which, as in " + owners.get(0)
                        + "." + name + ".");
    }

    public static Problem ambiguousItems(Span span) {
        return new Problem(
                AMBIGUOUS_NAME,
                span,
                "'items' could be the group's rows or their field 'items'. Write g for the rows, or"
                        + " (from x in g select x.items) for the field.");
    }

    public static Problem unknownMethod(Span span, String owner, String name, Collection<String> methods) {
        Problem problem = new Problem(
                UNKNOWN_METHOD,
                span,
                owner + " has no method '" + name + "' that can be called here." + didYouMean(name, methods));
        return name.equals("toList") || name.equals("collect")
                ? problem.withNote("Leave it out: the method's return type says how the rows are collected.")
                : problem;
    }

    public static Problem unknownHintField(String parameter, String owner, String name, Collection<String> fields) {
        return new Problem(
                UNKNOWN_FIELD,
                null,
                "A hint on '" + parameter + "' names '" + name + "', but " + owner + " has no such field."
                        + didYouMean(name, fields));
    }

    public static Problem typeAsValue(Span span) {
        return new Problem(
                UNKNOWN_NAME,
                span,
                "'" + span.excerpt() + "' is a type, not a value. Follow it with a constant, a method or {...}.");
    }

    public static Problem duplicateFunction(Span span, String name) {
        return new Problem(DUPLICATE_NAME, span, "There is already a fun '" + name + "'. Rename one.");
    }
}
