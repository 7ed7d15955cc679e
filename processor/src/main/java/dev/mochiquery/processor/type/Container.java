package dev.mochiquery.processor.type;

/** A Java type that is a list to a query. */
public record Container(Kind kind, JavaType element, JavaClass javaClass) {
    public enum Kind {
        ARRAY,
        SET,
        COLLECTION,
        ITERABLE,
        ITERATOR,

        /** {@code Stream} and its primitive forms. */
        STREAM;

        /** Whether it may be read only once, and has no size to ask for. */
        public boolean isOneShot() {
            return this == ITERABLE || this == ITERATOR || this == STREAM;
        }
    }
}
