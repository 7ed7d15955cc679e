package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.mochiquery.benchmarks.tpch.Layout;
import dev.mochiquery.benchmarks.tpch.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The results of a TPC-H run on one number of threads, in Markdown. */
final class TpchReport {
    /** In nanoseconds. */
    record Timing(double warm, double firstCall) {}

    record Times(Query query, Map<Layout, Timing> ours, Optional<Double> duckDb) {
        Timing on(Layout layout) {
            return Objects.requireNonNull(ours.get(layout));
        }
    }

    private record Ratio(String title, ToDoubleFunction<Times> value) {}

    private TpchReport() {}

    /** Every row has the same contestants. */
    static String of(List<Times> rows) {
        List<Layout> layouts = rows.get(0).ours().keySet().stream().sorted().toList();
        List<Ratio> ratios = ratios(layouts, rows.get(0).duckDb().isPresent());
        List<MarkdownTable.Column<Times>> columns = new ArrayList<>();
        columns.add(left("Query", times -> times.query().name()));
        columns.add(right("DuckDB ms", times -> Units.ifRun(times.duckDb(), Units::millis)));
        for (Layout layout : layouts) {
            columns.add(right(
                    layout.title() + " ms",
                    times -> Units.millis(times.on(layout).warm())));
        }
        for (Ratio ratio : ratios) {
            columns.add(right(ratio.title(), times -> Units.ratio(ratio.value().applyAsDouble(times))));
        }
        for (Layout layout : layouts) {
            columns.add(right(
                    layout.title() + " first ms",
                    times -> Units.millis(times.on(layout).firstCall())));
        }
        return new MarkdownTable<>(columns).render(rows)
                + ratios.stream().map(ratio -> summary(ratio, rows)).collect(joining("", "\n", ""));
    }

    private static List<Ratio> ratios(List<Layout> layouts, boolean withDuckDb) {
        List<Ratio> ratios = new ArrayList<>();
        if (withDuckDb) {
            for (Layout layout : layouts) {
                ratios.add(new Ratio(
                        "DuckDB/" + layout.title(),
                        times -> times.duckDb().orElseThrow() / times.on(layout).warm()));
            }
        }
        if (layouts.containsAll(List.of(Layout.LISTS, Layout.REVERSED))) {
            ratios.add(new Ratio(
                    "lists/reversed",
                    times -> times.on(Layout.LISTS).warm()
                            / times.on(Layout.REVERSED).warm()));
        }
        return ratios;
    }

    private static String summary(Ratio ratio, List<Times> rows) {
        double mean =
                GeometricMean.of(rows.stream().map(ratio.value()::applyAsDouble).toList());
        Times worst = rows.stream().min(comparingDouble(ratio.value())).orElseThrow();
        return "- " + ratio.title() + ": geometric mean " + Units.ratio(mean) + ", worst "
                + Units.ratio(ratio.value().applyAsDouble(worst)) + " (" + worst.query() + ")\n";
    }
}
