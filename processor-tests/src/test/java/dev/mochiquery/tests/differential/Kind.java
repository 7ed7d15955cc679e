package dev.mochiquery.tests.differential;

/** The types that the generator knows. */
enum Kind {
    INT("bigint"),
    FLOAT("double"),
    DECIMAL("decimal(30, 4)"),
    STRING("varchar"),
    BOOL("boolean"),
    ENUM("integer"),
    DATE("date"),
    INT_LIST("bigint[]");

    private final String sqlType;

    Kind(String sqlType) {
        this.sqlType = sqlType;
    }

    String cast(String sql) {
        return "cast(" + sql + " as " + sqlType + ")";
    }

    boolean isNumber() {
        return this == INT || this == FLOAT || this == DECIMAL;
    }

    /** A Java value of this kind as SQL. */
    String sqlLiteral(Object value) {
        if (value == null) {
            return cast("null");
        }
        return cast(value instanceof Row.Colour colour ? "" + colour.rank() : "'" + value + "'");
    }
}
