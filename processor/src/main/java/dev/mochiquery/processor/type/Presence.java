package dev.mochiquery.processor.type;

/** Whether a value can be none. */
public enum Presence {
    ALWAYS,

    /** As {@link #UNCHECKED}, but null would be a surprise: a row of a source, or a reference declared non-null. */
    PRESUMED,

    /** A Java reference that nothing marks as optional. It may go where a value is required, and is checked there. */
    UNCHECKED,

    /** It may go where a value is required only with a default. */
    OPTIONAL;

    /** The presence of a value that is none when either of two others is. */
    public Presence or(Presence other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
