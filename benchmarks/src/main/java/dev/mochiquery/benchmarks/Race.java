package dev.mochiquery.benchmarks;

import java.util.List;
import java.util.Locale;

/** Some contestants on one input. */
record Race(Shape shape, Size size, List<Contestant> contestants) {
    int rows() {
        return shape.rowsAt(size);
    }

    String title() {
        return String.format(Locale.US, "%s, %,d rows", shape.title, rows());
    }
}
