package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mochiquery.benchmarks.feature.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A table for each size: a feature in each row, and then the geometric means. */
final class FeatureReport {
    private record Row(String title, List<FeatureTimes> times) {
        String mean(Function<FeatureTimes, Optional<Double>> ratio) {
            List<Double> ratios =
                    times.stream().map(ratio).flatMap(Optional::stream).toList();
            return ratios.isEmpty() ? "" : Units.ratio(GeometricMean.of(ratios));
        }
    }

    private FeatureReport() {}

    static String of(List<FeatureTimes> all) {
        List<MarkdownTable.Column<Row>> columns = new ArrayList<>(List.of(
                left("Feature", Row::title),
                right(
                        "Time",
                        row -> row.times().size() == 1
                                ? Units.ifRun(
                                        Optional.ofNullable(
                                                row.times().get(0).ways().get(Way.LIST)),
                                        Units::time)
                                : ""),
                right("vs Streams", row -> row.mean(times -> times.overStreams(Way.LIST)))));
        for (Way way : Way.values()) {
            columns.add(right(way.label, row -> row.mean(times -> times.overBestPeer(way))));
        }
        StringBuilder report = new StringBuilder();
        all.stream()
                .collect(groupingBy(FeatureTimes::rows, TreeMap::new, toList()))
                .forEach((size, times) -> {
                    List<Row> rows = new ArrayList<>();
                    times.forEach(each -> rows.add(new Row(each.title(), List.of(each))));
                    rows.add(new Row("Geometric mean", times));
                    report.append("\n" + Units.whole(size)
                                    + " rows. From \"List\" on, the best peer's time on a list over the query's.\n\n")
                            .append(new MarkdownTable<>(columns).render(rows));
                });
        return report.toString();
    }
}
