package dev.mochiquery.io.csv;

import java.util.List;

/**
 * Where a file's rows are, and what is in them.
 *
 * @param separator what stands between cells
 * @param firstLine where the rows start, counted from zero
 * @param width how many cells each row must have
 * @param header its cells, or none of them if the file has no header
 * @param places for each field of the record, the position of its cell, or {@code ColumnNames.ABSENT}
 */
record Layout(char separator, int firstLine, int width, List<String> header, List<Integer> places) {
    /** Whether the header is typed as {@code a, b, c}, so that the space belongs to the separator and not to the text. */
    boolean hasSpaceAfterSeparators() {
        for (int place = 1; place < header.size(); place++) {
            if (!header.get(place).startsWith(" ")) {
                return false;
            }
        }
        return header.size() > 1;
    }
}
