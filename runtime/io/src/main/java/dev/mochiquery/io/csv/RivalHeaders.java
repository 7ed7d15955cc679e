package dev.mochiquery.io.csv;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.ColumnNames;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Refuses a header if another line could as well be it, since a wrong choice drops rows or makes one of the header. */
final class RivalHeaders {
    private static final int ROWS_BELOW = 20;

    /** A title and its value. */
    private static final int PAIR = 2;

    private final Lookahead text;
    private final HeaderCandidate header;

    RivalHeaders(Lookahead text, HeaderCandidate header) {
        this.text = text;
        this.header = header;
    }

    /** What is above the header is dropped, so it must not be a table of the same rows. */
    void refuseAbove(List<HeaderCandidate> candidates) {
        for (HeaderCandidate other : candidates) {
            if (other.row().line() < header.row().line() && headsRows(other)) {
                throw ambiguous(other.row(), header.row());
            }
        }
    }

    /** Pairs of a title and its value, or one line of an account's details, do not have the table's shape. */
    private boolean headsRows(HeaderCandidate other) {
        EarlyRow top = other.row();
        long rows = EarlyRow.from(text, top.nextLine(), top.separator(), 2).stream()
                .takeWhile(row -> row.line() < header.row().line()
                        && row.width() >= top.filledWidth()
                        && row.filledWidth() <= top.width()
                        && IntStream.range(0, row.width()).noneMatch(row::hasLabelAt))
                .count();
        boolean isAlike = top.filledWidth() == header.row().filledWidth() || 2 * other.named() > header.named();
        return isAlike ? rows > 0 : rows > 1 && top.filledWidth() > PAIR;
    }

    /** A line that has other cells beside the fields' names may be a title, with the header below it. */
    void refuseBelow(Function<EarlyRow, HeaderCandidate> asHeader) {
        EarlyRow top = header.row();
        if (header.named() == top.filledWidth()) {
            return;
        }
        int next = top.nextLine();
        for (EarlyRow row : EarlyRow.from(text, next, top.separator(), ROWS_BELOW)) {
            // A value may spell one name by chance, but hardly several, or just after a blank line.
            int needed = header.isLabelled() ? 1 : Math.max(header.named(), row.line() > next ? 1 : 2);
            // An exact repeat is a bad row, which a handler may pass over.
            if (asHeader.apply(row).named() >= needed && !repeats(row, top)) {
                throw ambiguous(top, row);
            }
            next = row.nextLine();
        }
    }

    private static boolean repeats(EarlyRow row, EarlyRow top) {
        return String.join(",", row.cells()).replace("\uFEFF", "").equals(String.join(",", top.cells()));
    }

    private static BadFile ambiguous(EarlyRow first, EarlyRow second) {
        return new BadFile("the header could be " + shown(first) + " or " + shown(second)
                + ". Remove the lines that are not part of the table, or give each table a file of its own");
    }

    private static String shown(EarlyRow row) {
        return "line " + (row.line() + 1) + " (" + ColumnNames.listed(row.cells()) + ")";
    }
}
