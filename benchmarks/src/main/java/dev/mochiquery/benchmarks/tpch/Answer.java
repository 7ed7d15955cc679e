package dev.mochiquery.benchmarks.tpch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The rows that a query should give. A cell is text, or a number that is known only so closely. */
public record Answer(Query query, List<List<Cell>> rows) {
    /** Compares an expected value with a component of a result. */
    public record Cell(String text, double absoluteError, double relativeError) {
        static final String NULL = "null";

        boolean matches(Object actual) {
            if (actual instanceof Double number) {
                // SQL's sum of no rows is null, and ours is 0.
                return text.equals(NULL) ? number == 0 : isNear(number, Double.parseDouble(text));
            }
            return text.equals(actual.toString());
        }

        private boolean isNear(double actual, double expected) {
            return Math.abs(actual - expected) <= absoluteError + relativeError * Math.abs(expected);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** Says how a result is wrong, if it is. Rows that tie on the ORDER BY may come in any order. */
    public Optional<String> differenceFrom(List<? extends Record> result) {
        if (result.size() != rows.size()) {
            return Optional.of(result.size() + " rows, not " + rows.size());
        }
        List<List<Cell>> unmatched = new ArrayList<>(rows);
        for (int i = 0; i < rows.size(); i++) {
            Record row = result.get(i);
            List<Object> actual = new Columns(row.getClass()).cellsOf(row);
            if (!removeMatch(unmatched, actual) || !sortsAs(rows.get(i), actual)) {
                return Optional.of("row " + (i + 1) + " is " + row + ", not " + rows.get(i));
            }
        }
        return Optional.empty();
    }

    private static boolean removeMatch(List<List<Cell>> candidates, List<Object> actual) {
        for (int i = 0; i < candidates.size(); i++) {
            if (matches(candidates.get(i), actual)) {
                candidates.remove(i);
                return true;
            }
        }
        return false;
    }

    private static boolean matches(List<Cell> expected, List<Object> actual) {
        return expected.size() == actual.size()
                && IntStream.range(0, actual.size())
                        .allMatch(column -> expected.get(column).matches(actual.get(column)));
    }

    private boolean sortsAs(List<Cell> expected, List<Object> actual) {
        return query.sortColumns.stream()
                .allMatch(column -> expected.get(column).matches(actual.get(column)));
    }
}
