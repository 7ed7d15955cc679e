package dev.mochiquery.sample;

import java.util.Arrays;
import java.util.List;

/** How long one section takes as a query and with Streams. */
record Timing(String title, double mochiMillis, double streamsMillis) {
    static final int RUNS = 11;
    private static final int WARM_UP_RUNS = 10;

    static final Table<Timing> TABLE = new Table<>(List.of(
            Table.text("Report", Timing::title),
            Table.number("Mochi", "%.1f ms", Timing::mochiMillis),
            Table.number("Streams", "%.1f ms", Timing::streamsMillis),
            Table.number("Streams/Mochi", "%.1fx", timing -> timing.streamsMillis() / timing.mochiMillis())));

    /** The two take turns, so that a busy moment on the machine slows both. Throws if their answers differ. */
    static Timing of(Section<?> section, Reports mochi, Reports streams) {
        List<?> expected = section.answer(streams);
        double[] mochiMillis = new double[WARM_UP_RUNS + RUNS];
        double[] streamsMillis = new double[mochiMillis.length];
        for (int run = 0; run < mochiMillis.length; run++) {
            mochiMillis[run] = millis(section, mochi, expected);
            streamsMillis[run] = millis(section, streams, expected);
        }
        return new Timing(section.title(), warmMedian(mochiMillis), warmMedian(streamsMillis));
    }

    private static double millis(Section<?> section, Reports reports, List<?> expected) {
        long start = System.nanoTime();
        List<?> answer = section.answer(reports);
        long nanos = System.nanoTime() - start;
        if (!answer.equals(expected)) {
            throw new IllegalStateException(section.title() + ": expected " + expected + " but got " + answer);
        }
        return nanos / 1e6;
    }

    private static double warmMedian(double[] millis) {
        return Arrays.stream(millis).skip(WARM_UP_RUNS).sorted().toArray()[RUNS / 2];
    }
}
