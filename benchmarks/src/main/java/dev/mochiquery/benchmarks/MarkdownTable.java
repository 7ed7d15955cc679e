package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Markdown table, padded so that it also reads well in a terminal. */
record MarkdownTable<R>(List<Column<R>> columns) {
    record Column<R>(String heading, boolean alignRight, Function<R, String> cell) {}

    static <R> Column<R> left(String heading, Function<R, String> cell) {
        return new Column<>(heading, false, cell);
    }

    static <R> Column<R> right(String heading, Function<R, String> cell) {
        return new Column<>(heading, true, cell);
    }

    String render(List<R> rows) {
        List<List<String>> laidOut =
                columns.stream().map(column -> layOut(column, rows)).toList();
        return IntStream.range(0, laidOut.get(0).size())
                .mapToObj(
                        line -> laidOut.stream().map(column -> column.get(line)).collect(joining(" | ", "| ", " |\n")))
                .collect(joining());
    }

    private static <R> List<String> layOut(Column<R> column, List<R> rows) {
        List<String> cells = Stream.concat(
                        Stream.of(column.heading()), rows.stream().map(column.cell()))
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        String format = (column.alignRight() ? "%" : "%-") + width + "s";
        List<String> lines = new ArrayList<>();
        cells.forEach(cell -> lines.add(String.format(format, cell)));
        lines.add(1, "-".repeat(width - 1) + (column.alignRight() ? ":" : "-"));
        return lines;
    }
}
