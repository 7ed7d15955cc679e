package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;

/**
 * A word, a symbol or a literal. No word is reserved here: the parser decides by position.
 *
 * @param value a literal's value, an invalid token's problem, and otherwise the text
 */
record Token(Kind kind, Object value, Span span, boolean startsLine) {
    enum Kind {
        WORD,
        SYMBOL,
        LITERAL,
        INVALID,
        END
    }

    /** Whether this is the given word or symbol. */
    boolean is(String text) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && value.equals(text);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    boolean isString() {
        return kind == Kind.LITERAL && value instanceof String;
    }

    /** The word or symbol, or nothing for any other token. */
    String text() {
        return kind == Kind.WORD || kind == Kind.SYMBOL ? (String) value : "";
    }
}
