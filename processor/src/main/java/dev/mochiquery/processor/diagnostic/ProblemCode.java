package dev.mochiquery.processor.diagnostic;

import java.util.Locale;

/** The stable code of every error and warning. The manual has an entry for each. */
public enum ProblemCode {
    SYNTAX,
    FOREIGN_SYNTAX,
    TOO_LARGE,
    UNKNOWN_NAME,
    UNKNOWN_FIELD,
    UNKNOWN_FUNCTION,
    UNKNOWN_METHOD,
    UNKNOWN_TYPE,
    DUPLICATE_NAME,
    AMBIGUOUS_NAME,
    WRONG_TYPE,
    WRONG_ARGUMENTS,
    TYPE_MISMATCH,
    FLOAT_WITH_DECIMAL,
    NO_ORDER,
    BAD_LITERAL,
    MISSING_SELECT,
    NOT_AGGREGATED,
    MISPLACED_AGGREGATE,
    MISPLACED_ANALYTIC,
    MISSING_OVER,
    NOT_ANALYTIC,
    MISSING_ORDER,
    BAD_FRAME,
    MISPLACED_LAMBDA,
    COUNT_OF_CONDITION,
    DEPENDS_ON_ROW,
    RECURSION,
    UNCALLABLE_METHOD,
    CHECKED_EXCEPTION,
    BAD_ROW,
    RESULT_TYPE,
    INTEGER_DIVISION,
    OPTIONAL_VALUE,
    MISSING_FIELD,
    EXTRA_FIELD,
    NOT_PARALLEL,
    UNBOUNDED_STREAM,
    BAD_WINDOW,
    UNKNOWN_RELATION,
    WRONG_ARITY,
    UNBOUND_VARIABLE,
    SINGLE_USE,
    BAD_OPTION,
    NOT_STORABLE,
    BAD_TABLE,
    NOT_ON_SPARK,
    BAD_DECLARATION,
    MISSING_ARTIFACT,
    UNRESOLVED_TYPE,
    INACCESSIBLE_TYPE,
    INTERNAL_ERROR,
    UNUSED_PARAMETER(false),
    NESTED_LOOPS(false),
    RUNS_SERIALLY(false),
    LARGE_CROSS_JOIN(false),
    COUNT_AFTER_OUTER_JOIN(false),
    LIMIT_BEFORE_DISTINCT(false),
    CONSTANT_SORT_KEY(false),
    TRUNCATED_QUOTIENT(false);

    private final boolean isError;

    ProblemCode() {
        this(true);
    }

    ProblemCode(boolean isError) {
        this.isError = isError;
    }

    public boolean isError() {
        return isError;
    }

    /** As messages show it, and as {@code @SuppressWarnings} takes it: {@code mochi:unknown-field}. */
    public String id() {
        return "mochi:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
