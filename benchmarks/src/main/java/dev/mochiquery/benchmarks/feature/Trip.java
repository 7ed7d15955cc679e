package dev.mochiquery.benchmarks.feature;

import dev.mochiquery.MochiTable;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Distances are quarters, so that their sum is the same in any order. */
@MochiTable
public record Trip(
        long id,
        long rider,
        String city,
        Kind kind,
        LocalDate day,
        BigDecimal fare,
        long seconds,
        double km,
        @Nullable String note) {
    public enum Kind {
        SOLO,
        POOL,
        VAN,
        LIMO
    }
}
