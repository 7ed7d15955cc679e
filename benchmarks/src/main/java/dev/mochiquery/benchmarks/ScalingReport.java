package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How cost grows with the rows, in Markdown. */
final class ScalingReport {
    /** A cost for each size, from the smallest up to the last that was run. */
    record Series(ScalingOptions.Case subject, List<Cost> costs) {
        Optional<Double> at(int size, Function<Cost, Double> measure) {
            return costs.stream().skip(size).findFirst().map(measure);
        }

        Optional<Double> growthTo(int size, Function<Cost, Double> measure) {
            return at(size, measure).map(value -> value / measure.apply(costs.get(size - 1)));
        }
    }

    private ScalingReport() {}

    static String of(List<Series> rows, List<Integer> sizes) {
        return "Growth is over the size before, so 10x is linear. A dash follows a size that was too slow to go on from.\n"
                + "\n### Time\n\n" + table(sizes, Cost::nanos, Units::time).render(rows)
                + "\n### Bytes allocated\n\n"
                + table(sizes, Cost::bytes, Units::whole).render(rows);
    }

    private static MarkdownTable<Series> table(
            List<Integer> sizes, Function<Cost, Double> measure, Function<Double, String> format) {
        List<MarkdownTable.Column<Series>> columns = new ArrayList<>();
        columns.add(left("Query", series -> series.subject().operation().title));
        columns.add(left("Keys", series -> series.subject().keys().title));
        for (int i = 0; i < sizes.size(); i++) {
            int size = i;
            columns.add(right(
                    Units.whole(sizes.get(size)) + " rows", series -> Units.ifRun(series.at(size, measure), format)));
            if (size > 0) {
                columns.add(right("Growth", series -> Units.ifRun(series.growthTo(size, measure), Units::ratio)));
            }
        }
        return new MarkdownTable<>(columns);
    }
}
