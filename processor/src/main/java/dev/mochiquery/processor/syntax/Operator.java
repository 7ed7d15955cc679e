package dev.mochiquery.processor.syntax;

/** The operators between two operands, with how tightly each binds. */
public enum Operator {
    TIMES("*", 9),
    DIVIDE("/", 9),
    REMAINDER("%", 9),
    PLUS("+", 8),
    MINUS("-", 8),
    LESS("<", 7),
    LESS_OR_EQUAL("<=", 7),
    GREATER(">", 7),
    GREATER_OR_EQUAL(">=", 7),
    EQUAL("==", 6),
    NOT_EQUAL("!=", 6),
    IN("in", 6),
    NOT_IN("not in", 6),
    LIKE("like", 6),
    NOT_LIKE("not like", 6),
    AND("&&", 5),
    OR("||", 4),
    DEFAULT("??", 3),
    UNION_ALL("union all", 2),
    UNION("union", 2),
    EXCEPT_ALL("except all", 2),
    EXCEPT("except", 2),
    INTERSECT_ALL("intersect all", 2),
    INTERSECT("intersect", 2),
    PIPE("|>", 1);

    private final String spelling;
    final int level;

    Operator(String spelling, int level) {
        this.spelling = spelling;
        this.level = level;
    }

    public String spelling() {
        return spelling;
    }
}
