package dev.mochiquery.io;

/** The kinds of value that a file can hold. Each says how {@link Values} holds one. */
public enum Kind {
    /** As a boolean. */
    BOOLEAN("true or false"),
    /** As a long, like the other three integers. */
    BYTE("a whole number that fits a byte"),
    SHORT("a whole number that fits a short"),
    INT("a whole number that fits an int"),
    LONG("a whole number that fits a long"),
    /** As a double that a float holds exactly. */
    FLOAT("a number that fits a float"),
    /** As a double. */
    DOUBLE("a number"),
    /** As a {@code BigDecimal}. */
    DECIMAL("a number"),
    /** As a {@code BigDecimal} whose scale is zero. */
    BIG_INTEGER("a whole number"),
    STRING("text"),
    /** As a {@code String} of length one. */
    CHAR("one character"),
    /** As the constant itself. */
    ENUM("a constant"),
    /** As a {@code byte[]}. A text format has it in Base64. */
    BYTES("bytes in Base64"),
    /** As a {@code UUID}. Each of those that follow is the class of that name in {@code java.time}. */
    UUID("a UUID"),
    LOCAL_DATE("a date"),
    LOCAL_TIME("a time of day"),
    LOCAL_DATE_TIME("a date and time with no offset"),
    INSTANT("a date and time with an offset"),
    OFFSET_DATE_TIME("a date and time with an offset"),
    ZONED_DATE_TIME("a date and time with an offset"),
    YEAR_MONTH("a year and month"),
    DURATION("a duration, such as PT90S"),
    /** As {@link Values} with one place for each element. */
    LIST("a list"),
    /** As {@link Values} in which keys and values alternate. */
    MAP("a map"),
    /** As {@link Values} with one place for each field. */
    RECORD("a record"),
    /** As the Protocol Buffers message itself. */
    MESSAGE("a message");

    private final String description;

    Kind(String description) {
        this.description = description;
    }

    /** Completes "… is not". */
    public String description() {
        return description;
    }

    /** Whether a value holds other values. */
    public boolean isNested() {
        return this == LIST || this == MAP || this == RECORD;
    }
}
