package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.benchmarks.tpch.Query;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TpchReportTest {
    @Test
    void givesTheGeometricMeanAndTheWorstRatio() {
        String report = TpchReport.of(List.of(
                new TpchReport.Times(Query.Q1, 1e6, 4e6, Optional.of(2e6), 9e6),
                new TpchReport.Times(Query.Q2, 8e6, 8e6, Optional.of(1e6), 9e6)));

        assertThat(report).contains("Mochi/DuckDB: geometric mean 2.00x, worst 8.00x (Q2)");
        assertThat(report).contains("Reversed/written: geometric mean 2.00x, worst 4.00x (Q1)");
    }

    @Test
    void hasNoMeanForDuckDbWhenItDidNotRun() {
        String report = TpchReport.of(List.of(new TpchReport.Times(Query.Q1, 1e6, 4e6, Optional.empty(), 9e6)));

        assertThat(report).doesNotContain("Mochi/DuckDB: geometric mean");
    }
}
