package dev.mochiquery.processor.ir;

/** The value of a constant that is a compiled regular expression. Unlike a {@code Pattern}, two can be equal. */
public record RegexLiteral(String source) {
    @Override
    public String toString() {
        return source;
    }
}
