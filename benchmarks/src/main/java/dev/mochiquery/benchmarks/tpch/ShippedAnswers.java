package dev.mochiquery.benchmarks.tpch;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** The answers in the generator's jar, which were computed in decimals. */
final class ShippedAnswers {
    static final double SCALE = 0.01;

    /** A sum of 60,000 doubles can be off by that many times 2^-53. */
    private static final double RELATIVE_ERROR = 1e-11;

    /** The files drop trailing zeros, but nothing in them is rounded to fewer places than this. */
    private static final int FEWEST_PLACES = 2;

    private ShippedAnswers() {}

    static Answer of(Query query) {
        return new Answer(
                query,
                query.shipped("result")
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("--"))
                        .map(ShippedAnswers::row)
                        .toList());
    }

    private static List<Answer.Cell> row(String line) {
        return Arrays.stream(line.replaceFirst("\\|$", "").split("\\|", -1))
                .map(text -> new Answer.Cell(text, halfOfLastPlace(text), RELATIVE_ERROR))
                .toList();
    }

    private static double halfOfLastPlace(String text) {
        int places = text.matches("-?[0-9]+\\.[0-9]+") ? new BigDecimal(text).scale() : 0;
        return 0.5 * Math.pow(10, -Math.max(places, FEWEST_PLACES));
    }
}
