package dev.mochiquery.processor.type;

/** The kinds of value that a file can hold. The runtime has a {@code Kind} of each name, which says how it is held. */
public enum FileKind {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    DECIMAL,
    BIG_INTEGER,
    STRING,
    CHAR,
    ENUM,
    BYTES,
    UUID,
    LOCAL_DATE,
    LOCAL_TIME,
    LOCAL_DATE_TIME,
    INSTANT,
    OFFSET_DATE_TIME,
    ZONED_DATE_TIME,
    YEAR_MONTH,
    DURATION,
    LIST,
    MAP,
    RECORD,
    MESSAGE;

    public boolean isNested() {
        return this == LIST || this == MAP || this == RECORD;
    }

    /** What follows {@code get} and {@code set} in the names of the methods of the runtime's {@code Values}. */
    public String accessorSuffix() {
        return switch (this) {
            case BOOLEAN -> "Boolean";
            case BYTE, SHORT, INT, LONG -> "Long";
            case FLOAT, DOUBLE -> "Double";
            default -> "";
        };
    }
}
