package dev.mochiquery.benchmarks.tpch;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that a query should give. A cell is text, or a number that is known only so closely. */
public record Answer(Query query, List<List<Cell>> rows) {
    /** A sum of six million doubles can be off by that many times 2^-53, depending on the order of adding. */
    private static final double RELATIVE_ERROR = 1e-9;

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

    /** From rows that were computed in doubles. */
    public static Answer ofValues(Query query, List<? extends List<? extends @Nullable Object>> values) {
        List<List<Cell>> rows = new ArrayList<>();
        for (List<? extends @Nullable Object> row : values) {
            rows.add(row.stream()
                    .map(value -> new Cell(Objects.toString(value, Cell.NULL), 0, RELATIVE_ERROR))
                    .toList());
        }
        return new Answer(query, rows);
    }

    public static Answer ofRecords(Query query, List<? extends Record> records) {
        return ofValues(query, records.stream().map(Answer::cellsOf).toList());
    }

    /** Says how a result is wrong, if it is. Rows that tie on the ORDER BY may come in any order. */
    public Optional<String> differenceFrom(List<? extends Record> result) {
        if (result.size() != rows.size()) {
            return Optional.of(result.size() + " rows, not " + rows.size());
        }
        List<List<Cell>> unmatched = new ArrayList<>(rows);
        for (int i = 0; i < rows.size(); i++) {
            Record row = result.get(i);
            List<Object> actual = cellsOf(row);
            if (!removeMatch(unmatched, actual) || !sortsAs(rows.get(i), actual)) {
                return Optional.of("row " + (i + 1) + " is " + row + ", not " + rows.get(i));
            }
        }
        return Optional.empty();
    }

    private static List<Object> cellsOf(Record row) {
        return new Columns(row.getClass()).cellsOf(row);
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
