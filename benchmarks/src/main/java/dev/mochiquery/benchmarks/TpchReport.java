package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;
import static java.util.Comparator.comparingDouble;

import dev.mochiquery.benchmarks.tpch.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The results of a TPC-H run, in Markdown. */
final class TpchReport {
    /** In nanoseconds. */
    record Times(Query query, double written, double reversed, Optional<Double> duckDb, double firstCall) {
        Optional<Double> overDuckDb() {
            return duckDb.map(nanos -> written / nanos);
        }

        Optional<Double> reversedOverWritten() {
            return Optional.of(reversed / written);
        }
    }

    private static final MarkdownTable<Times> TABLE = new MarkdownTable<>(List.of(
            left("Query", times -> times.query().name()),
            right("Mochi ms", times -> Units.millis(times.written())),
            right("Reversed ms", times -> Units.millis(times.reversed())),
            right("DuckDB ms", times -> Units.ifRun(times.duckDb(), Units::millis)),
            right("Mochi/DuckDB", times -> Units.ifRun(times.overDuckDb(), Units::ratio)),
            right("Reversed/written", times -> Units.ifRun(times.reversedOverWritten(), Units::ratio)),
            right("First call ms", times -> Units.millis(times.firstCall()))));

    private TpchReport() {}

    static String of(List<Times> rows) {
        return "Mochi/DuckDB is below 1 when Mochi is faster. A first call finds the runtime as earlier queries left it.\n\n"
                + TABLE.render(rows)
                + "\n"
                + summary("Mochi/DuckDB", rows, Times::overDuckDb)
                + summary("Reversed/written", rows, Times::reversedOverWritten);
    }

    private static String summary(String title, List<Times> rows, Function<Times, Optional<Double>> ratio) {
        List<Double> ratios = rows.stream().map(ratio).flatMap(Optional::stream).toList();
        if (ratios.isEmpty()) {
            return "";
        }
        Times worst = rows.stream()
                .max(comparingDouble(times -> ratio.apply(times).orElseThrow()))
                .orElseThrow();
        return "- " + title + ": geometric mean " + Units.ratio(GeometricMean.of(ratios)) + ", worst "
                + Units.ratio(ratio.apply(worst).orElseThrow()) + " (" + worst.query() + ")\n";
    }
}
