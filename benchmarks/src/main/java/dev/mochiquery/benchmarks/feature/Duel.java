package dev.mochiquery.benchmarks.feature;

import java.util.function.IntFunction;
import java.util.function.Supplier;

/** One piece of work for two contestants. {@code load} makes its input, with the given number of rows. */
public record Duel(String title, IntFunction<Contestants> load) {
    /** Both give equal results. */
    public record Contestants(Supplier<Object> mochi, Supplier<Object> streams) {}
}
