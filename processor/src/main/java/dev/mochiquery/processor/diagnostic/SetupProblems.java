package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_DECLARATION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.INTERNAL_ERROR;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_ARTIFACT;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNRESOLVED_TYPE;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Problems with the Java around a query, or with the build. */
public final class SetupProblems {
    private SetupProblems() {}

    public static Problem notAnInterfaceMethod() {
        return new Problem(
                BAD_DECLARATION,
                null,
                "@MochiQuery belongs on an abstract method of an interface. The body is generated.");
    }

    public static Problem cannotImplement(String reason) {
        return new Problem(
                BAD_DECLARATION, null, "This interface cannot be implemented, because it is " + reason + ".");
    }

    public static Problem clashesWithObject(String method) {
        return new Problem(
                BAD_DECLARATION,
                null,
                "No class can implement '" + method
                        + "()', because Object's method of that name has another result. Rename it.");
    }

    public static Problem conflictingQueries(String method, List<String> parents) {
        return new Problem(
                BAD_DECLARATION,
                null,
                "'" + method + "' inherits different queries from " + String.join(" and ", parents)
                        + ". Declare it here, with the query that it should have.");
    }

    public static Problem noQuery(String method) {
        return new Problem(
                BAD_DECLARATION,
                null,
                "'" + method + "' is abstract and has no query. Add @MochiQuery, or make it a default method.");
    }

    public static Problem noResult() {
        return new Problem(
                BAD_DECLARATION, null, "A query gives a value, so its method cannot be void unless it saves.");
    }

    public static Problem cannotWrite(String className, String reason) {
        return new Problem(BAD_DECLARATION, null, "Cannot write " + className + ": " + reason);
    }

    public static Problem missingArtifact(String artifact) {
        return new Problem(MISSING_ARTIFACT, null, "Generated code needs " + artifact + ". Add it as a dependency.");
    }

    public static Problem unresolved(String name) {
        return new Problem(
                        UNRESOLVED_TYPE,
                        null,
                        "Cannot compile these queries without " + name + ". Declare it, or import it.")
                .withNote("For a row type that is to be generated from a select, put @MochiRow on the method.");
    }

    public static Problem internalError(Throwable cause) {
        StackTraceElement[] trace = cause.getStackTrace();
        return new Problem(
                        INTERNAL_ERROR,
                        null,
                        "Mochi Query failed on this. That is a bug: please report it, with the query.")
                .withNote(cause
                        + (trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber()));
    }

    public static Problem unknownComponentModel(String name) {
        return new Problem(
                BAD_DECLARATION, null, "There is no component model '" + name + "'. Use default, spring or jakarta.");
    }

    public static Problem hintOnScalar(String parameter) {
        return new Problem(
                BAD_DECLARATION,
                null,
                "'" + parameter + "' is not a source, so it can have no @Sorted, @Unique or @Rows.");
    }

    public static Problem notAnInterface() {
        return new Problem(BAD_DECLARATION, null, "@MochiQueries and @MochiRules belong on an interface.");
    }

    /** {@code span} is null if the type is in the method's signature. */
    public static Problem inaccessibleType(@Nullable Span span, String type) {
        return new Problem(
                ProblemCode.INACCESSIBLE_TYPE,
                span,
                "The generated class cannot use " + type
                        + ", which is not accessible from its package. Make the type public, or "
                        + (span == null
                                ? "at least not private."
                                : "read it through a method that gives an accessible one."));
    }

    public static Problem lostParameterNames(String method) {
        return new Problem(
                BAD_DECLARATION,
                null,
                "'" + method
                        + "' was compiled without the names of its parameters, which its query needs. Compile its interface with this processor, or with -parameters.");
    }

    /** {@code name} is what follows the common start of the artifact's name, and of its module's. */
    public static Problem missingModule(Span span, String name) {
        return new Problem(
                MISSING_ARTIFACT,
                span,
                "This needs dev.mochiquery:mochi-query-" + name + ". Add it as a dependency, and in a named module add"
                        + " 'requires dev.mochiquery." + name + "'.");
    }

    /** {@code wanted} completes "must be". */
    public static Problem badOption(String option, String wanted) {
        return new Problem(BAD_DECLARATION, null, "-A" + option + " must be " + wanted + ".");
    }
}
