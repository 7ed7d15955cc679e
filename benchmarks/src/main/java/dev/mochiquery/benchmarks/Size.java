package dev.mochiquery.benchmarks;

import java.util.Arrays;

/** The input sizes, and how long JMH spends on each. */
enum Size {
    TEN("10", 10, 200, "256m"),
    THOUSAND("1K", 1_000, 200, "256m"),
    MILLION("1M", 1_000_000, 350, "2g");

    final String label;
    final int rows;
    final int iterationMillis;
    /** Touching a large heap takes longer than warming up a small input. */
    final String heap;

    Size(String label, int rows, int iterationMillis, String heap) {
        this.label = label;
        this.rows = rows;
        this.iterationMillis = iterationMillis;
        this.heap = heap;
    }

    /** Accepts the label or the number of rows. */
    static Size parse(String text) {
        return Arrays.stream(values())
                .filter(size -> size.label.equalsIgnoreCase(text) || text.equals(Integer.toString(size.rows)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no size '" + text + "'."));
    }
}
