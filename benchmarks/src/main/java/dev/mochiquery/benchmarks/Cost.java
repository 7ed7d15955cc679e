package dev.mochiquery.benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The time that a call took, and the bytes that it allocated on the Java heap. */
record Cost(double nanos, double bytes) {
    static Cost median(List<Cost> costs) {
        return new Cost(median(costs, Cost::nanos), median(costs, Cost::bytes));
    }

    /** Reads what {@link #print} wrote in another JVM. */
    static Cost parse(List<String> lines) {
        return new Cost(Double.parseDouble(lines.get(0)), Double.parseDouble(lines.get(1)));
    }

    void print() {
        System.out.println(nanos);
        System.out.println(bytes);
    }

    Cost plus(Cost other) {
        return new Cost(nanos + other.nanos, bytes + other.bytes);
    }

    private static double median(List<Cost> costs, ToDoubleFunction<Cost> measure) {
        double[] sorted = costs.stream().mapToDouble(measure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
