package dev.mochiquery.sample;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Lays out rows as plain ASCII, which every terminal shows alike. */
record Table<R>(List<Column<R>> columns) {
    record Column<R>(String heading, boolean alignRight, Function<R, String> cell) {}

    static <R> Column<R> text(String heading, Function<R, Object> value) {
        return new Column<>(heading, false, value.andThen(Object::toString));
    }

    static <R> Column<R> number(String heading, String format, Function<R, Number> value) {
        return new Column<>(heading, true, row -> String.format(Locale.US, format, value.apply(row)));
    }

    static <R> Column<R> count(String heading, Function<R, Number> value) {
        return number(heading, "%,d", value);
    }

    static <R> Column<R> money(String heading, Function<R, Long> cents) {
        return number(heading, "$%,.2f", row -> BigDecimal.valueOf(cents.apply(row), 2));
    }

    String render(List<R> rows) {
        List<List<String>> laidOut =
                columns.stream().map(column -> layOut(column, rows)).toList();
        return IntStream.range(0, laidOut.get(0).size())
                .mapToObj(
                        line -> laidOut.stream().map(column -> column.get(line)).collect(joining("  ")))
                .map(line -> "  " + line.stripTrailing() + "\n")
                .collect(joining());
    }

    /** The heading, a rule and the cells, all of one width. */
    private static <R> List<String> layOut(Column<R> column, List<R> rows) {
        List<String> lines = new ArrayList<>();
        lines.add(column.heading());
        rows.forEach(row -> lines.add(column.cell().apply(row)));
        int width = lines.stream().mapToInt(String::length).max().orElseThrow();
        lines.add(1, "-".repeat(width));
        lines.replaceAll(line -> {
            String padding = " ".repeat(width - line.length());
            return column.alignRight() ? padding + line : line + padding;
        });
        return lines;
    }
}
