package dev.mochiquery.processor.diagnostic;

import java.util.regex.Pattern;

/** The characters of a text from {@code start} up to, but not including, {@code end}. */
public record Span(QueryText source, int start, int end) {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int EXCERPT_LENGTH = 60;
    private static final int SNIPPET_MARGIN = 60;

    public String text() {
        return source.content().substring(start, end);
    }

    /** The text on one line, cut short if it is long. */
    public String excerpt() {
        int scanned = Math.min(end, start + 8 * EXCERPT_LENGTH);
        String line = SPACES.matcher(source.content().substring(start, scanned).strip())
                .replaceAll(" ");
        return scanned == end && line.length() <= EXCERPT_LENGTH
                ? line
                : line.substring(0, Math.min(line.length(), EXCERPT_LENGTH - 3)) + "...";
    }

    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /** Counts from 1. */
    public int line() {
        return source.lineOf(start);
    }

    /** Counts from 1. */
    public int column() {
        return start - source.startOf(line()) + 1;
    }

    /** Two lines: the span's first line of the query, and carets under the span. */
    public String snippet() {
        int lineStart = source.startOf(line());
        int lineEnd = source.endOf(line());
        int from = Math.max(lineStart, start - SNIPPET_MARGIN);
        int to = Math.min(lineEnd, start + 2 * SNIPPET_MARGIN);
        String before = (from > lineStart ? "..." : "") + visible(from, start).stripLeading();
        String rest = visible(start, to) + (to < lineEnd ? "..." : "");
        int carets = Math.max(1, source.content().codePointCount(start, Math.min(end, to)));
        return (before + rest).stripTrailing() + "\n" + " ".repeat(before.codePointCount(0, before.length()))
                + "^".repeat(carets);
    }

    private String visible(int from, int to) {
        return source.content().substring(from, to).replaceAll("\\p{Cntrl}", " ");
    }
}
