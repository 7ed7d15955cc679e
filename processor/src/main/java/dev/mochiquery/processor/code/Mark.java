package dev.mochiquery.processor.code;

/** The parts of a {@link Code} that only say where its lines may break. */
enum Mark {
    /** Starts a group, whose lines break either all together or not at all. */
    OPEN,
    CLOSE,

    /** A space, or a line break. */
    WRAP,

    /** Nothing, or a line break: the start of a list of arguments. */
    FOLD
}
