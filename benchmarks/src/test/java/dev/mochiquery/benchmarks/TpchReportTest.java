package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.benchmarks.tpch.Layout;
import dev.mochiquery.benchmarks.tpch.Query;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TpchReportTest {
    @Test
    void givesTheGeometricMeanAndTheWorstRatio() {
        String report = TpchReport.of(
                List.of(times(Query.Q1, 1e6, 4e6, Optional.of(2e6)), times(Query.Q2, 8e6, 8e6, Optional.of(1e6))));

        assertThat(report).contains("DuckDB/lists: geometric mean 0.50x, worst 0.13x (Q2)");
        assertThat(report).contains("lists/reversed: geometric mean 0.50x, worst 0.25x (Q1)");
    }

    @Test
    void hasNoMeanForDuckDbWhenItDidNotRun() {
        String report = TpchReport.of(List.of(times(Query.Q1, 1e6, 4e6, Optional.empty())));

        assertThat(report).doesNotContain("DuckDB/lists: geometric mean");
    }

    private static TpchReport.Times times(Query query, double lists, double reversed, Optional<Double> duckDb) {
        return new TpchReport.Times(
                query,
                Map.of(
                        Layout.LISTS,
                        new TpchReport.Timing(lists, 9e6),
                        Layout.REVERSED,
                        new TpchReport.Timing(reversed, 9e6)),
                duckDb);
    }
}
