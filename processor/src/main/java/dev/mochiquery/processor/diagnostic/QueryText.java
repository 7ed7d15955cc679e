package dev.mochiquery.processor.diagnostic;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The string in one annotation. Two annotations with the same string are different texts. */
public final class QueryText {
    private final String content;
    private final int[] lineStarts;

    public QueryText(String content) {
        this.content = content;
        lineStarts = IntStream.rangeClosed(0, content.length())
                .filter(offset -> offset == 0 || content.charAt(offset - 1) == '\n')
                .toArray();
    }

    public String content() {
        return content;
    }

    public Span span(int start, int end) {
        return new Span(this, start, end);
    }

    /** All of the text, less the space around it. */
    public Span whole() {
        int start = content.length() - content.stripLeading().length();
        return span(start, start + content.strip().length());
    }

    /** Counts from 1. */
    int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int startOf(int line) {
        return lineStarts[line - 1];
    }

    int endOf(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : content.length();
    }
}
