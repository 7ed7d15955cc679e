package dev.mochiquery.benchmarks;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Numbers as the report shows them. */
final class Units {
    private Units() {}

    static String time(double nanos) {
        if (nanos < 1e3) {
            return threeDigits(nanos) + " ns";
        }
        return nanos < 1e6 ? threeDigits(nanos / 1e3) + " us" : millis(nanos) + " ms";
    }

    static String millis(double nanos) {
        return threeDigits(nanos / 1e6);
    }

    static String ratio(double ratio) {
        return threeDigits(ratio) + "x";
    }

    static String whole(double value) {
        return String.format(Locale.US, "%,.0f", value);
    }

    static <T> String ifRun(Optional<T> value, Function<T, String> format) {
        return value.map(format).orElse("-");
    }

    private static String threeDigits(double value) {
        return value < 100 ? String.format(Locale.US, value < 10 ? "%.2f" : "%.1f", value) : whole(value);
    }
}
