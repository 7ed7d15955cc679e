package dev.mochiquery.io.csv;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The start of a table, in which to look for a column's convention. It is read only when a value needs that. */
final class FirstRows {
    private static final int COUNT = 1_000;

    private final Lookahead text;
    private final Layout layout;
    private @Nullable List<EarlyRow> rows;

    FirstRows(Lookahead text, Layout layout) {
        this.text = text;
        this.layout = layout;
    }

    /** A row of another width may have its values in the wrong columns, and is left out. */
    Stream<String> cellsOf(int field) {
        if (rows == null) {
            rows = EarlyRow.from(text, layout.firstLine(), layout.separator(), COUNT);
        }
        int place = layout.places().get(field);
        return rows.stream()
                .filter(row -> row.width() == layout.width())
                .map(row -> row.cells().get(place));
    }
}
