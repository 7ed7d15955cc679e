package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.mochiquery.runtime.RangeSearch.Is;
import dev.mochiquery.runtime.RangeSearch.Order;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Searches random range indexes, and compares each search with a scan of the rows. */
class RangeSearchTest {
    private static final int KEYS = 3;
    private static final int VALUES = 200;

    private record Row(
            int key, @Nullable Integer first, @Nullable Integer second) {}

    private record Bound(int column, Is is, int value) {
        boolean admits(Row row) {
            Integer own = column == 0 ? row.first() : row.second();
            return own != null
                    && switch (is) {
                        case LESS -> own < value;
                        case LESS_OR_EQUAL -> own <= value;
                        case GREATER -> own > value;
                        case GREATER_OR_EQUAL -> own >= value;
                    };
        }
    }

    private final Random random = new Random(1);
    /** One for all the searches, as in generated code. */
    private final RangeSearch search = new RangeSearch();

    @ParameterizedTest
    @CsvSource({"0, false", "1, false", "10, true", "100, false", "2000, false", "2000, true"})
    void findsTheRowsInARange(int size, boolean asObjects) {
        for (SortOrder order : List.of(SortOrder.ASCENDING, SortOrder.DESCENDING)) {
            List<Row> rows = rows(size);
            RangeIndex index = finished(index(rows, true, column(order, asObjects)));
            for (int round = 0; round < 200; round++) {
                int key = anyKey();
                int near = anyValue();
                List<Bound> bounds = IntStream.range(0, 1 + random.nextInt(3))
                        .mapToObj(unused -> new Bound(0, anyComparison(), near + random.nextInt(9)))
                        .toList();
                List<Integer> expected = scan(rows, key, bounds);
                narrow(index, key, bounds);
                assertEquals(expected.size(), search.count());
                assertEquals(expected, found(index, key, bounds, Order.INPUT));
                List<Integer> backwards = found(index, key, bounds, Order.INPUT_REVERSED);
                assertEquals(
                        expected.stream().sorted(Collections.reverseOrder()).toList(), backwards);
                expected.sort(byFirst(rows, order));
                assertEquals(expected, found(index, key, bounds, Order.SORTED));
                Collections.reverse(expected);
                assertEquals(expected, found(index, key, bounds, Order.REVERSED));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, false", "10, true", "100, false", "2000, false", "2000, true"})
    void findsTheRowsWithinABoundOnEachColumn(int size, boolean asObjects) {
        for (Is second : Is.values()) {
            boolean isUpperBound = second == Is.LESS || second == Is.LESS_OR_EQUAL;
            SortOrder towardsBound = isUpperBound ? SortOrder.DESCENDING : SortOrder.ASCENDING;
            List<Row> rows = rows(size);
            RangeIndex index = finished(
                    index(rows, true, column(SortOrder.ASCENDING, asObjects), column(towardsBound, asObjects)));
            for (int round = 0; round < 100; round++) {
                int key = anyKey();
                List<Bound> bounds =
                        List.of(new Bound(0, anyComparison(), anyValue()), new Bound(1, second, anyValue()));
                List<Integer> expected = scan(rows, key, bounds);
                assertEquals(expected, found(index, key, bounds, Order.INPUT));
                expected.sort(byFirst(rows, SortOrder.ASCENDING));
                assertEquals(expected, found(index, key, bounds, Order.SORTED));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1", "3", "40"})
    void findsIntervalsOfOneKeyThatEndInTheOrderInWhichTheyStart(int width) {
        List<Row> rows = random.ints(60, 0, VALUES)
                .mapToObj(start -> new Row(0, start, start + width))
                .toList();
        RangeIndex index =
                finished(index(rows, false, column(SortOrder.ASCENDING, false), column(SortOrder.ASCENDING, false)));
        for (int point = -2; point < VALUES + width + 2; point++) {
            Bound starts = new Bound(0, anyComparison(), point);
            Bound ends = new Bound(1, random.nextBoolean() ? Is.GREATER : Is.GREATER_OR_EQUAL, point);
            for (List<Bound> bounds : List.of(List.of(starts, ends), List.of(ends, starts))) {
                assertEquals(scan(rows, 0, bounds), found(index, 0, bounds, Order.INPUT));
            }
        }
    }

    @Test
    void countsAmongValuesThatSpanAllLongs() {
        long[] values = LongStream.concat(LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE, 0, 0, 1), random.longs(30))
                .toArray();
        for (SortOrder order : List.of(SortOrder.ASCENDING, SortOrder.DESCENDING)) {
            LongSortKey column = new LongSortKey(order, 0);
            RangeIndex index = new RangeIndex(true, column);
            for (int row = 0; row < values.length; row++) {
                column.set(row, values[row]);
                index.add(0);
            }
            index.finish();
            for (long bound : values) {
                search.open(index, 0);
                search.requireLong(0, Is.LESS_OR_EQUAL, bound);
                assertEquals(
                        LongStream.of(values).filter(value -> value <= bound).count(), search.count());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"16, false, 16", "17, false, 2", "17, true, 17"})
    void boundsNarrowNothingIfTheRowsAreFewOrAColumnFailed(int size, boolean hasFailed, int candidates) {
        List<Row> rows =
                IntStream.range(0, size).mapToObj(n -> new Row(0, -n, null)).toList();
        RangeIndex index = index(rows, false, column(SortOrder.ASCENDING, false));
        if (hasFailed) {
            index.giveUpSorting();
        }
        assertEquals(
                IntStream.range(0, candidates).boxed().toList(),
                found(finished(index), 0, List.of(new Bound(0, Is.GREATER, -2)), Order.INPUT));
    }

    @Test
    void aBoundThatIsNoneLeavesNoRows() {
        for (int size : List.of(10, 500)) {
            RangeIndex index = finished(index(rows(size), false, column(SortOrder.ASCENDING, false)));
            for (Order order : Order.values()) {
                search.open(index, 0);
                search.clear();
                search.requireLong(0, Is.LESS, VALUES);
                assertThat(search.first(order)).isEqualTo(-1);
            }
        }
    }

    private List<Row> rows(int size) {
        return IntStream.range(0, size)
                .mapToObj(unused -> new Row(random.nextInt(KEYS + 1) - 1, valueOrNone(), valueOrNone()))
                .toList();
    }

    private @Nullable Integer valueOrNone() {
        return random.nextInt(10) == 0 ? null : random.nextInt(VALUES);
    }

    /** It may be past either end of the rows' values. */
    private int anyValue() {
        return random.nextInt(VALUES + 20) - 10;
    }

    /** It may be -1, or one that no row has. */
    private int anyKey() {
        return random.nextInt(KEYS + 2) - 1;
    }

    private Is anyComparison() {
        return List.of(Is.values()).get(random.nextInt(Is.values().length));
    }

    private static SortKey column(SortOrder order, boolean asObjects) {
        return asObjects ? new ObjectSortKey(order, 0) : new LongSortKey(order, 0);
    }

    private static RangeIndex index(List<Row> rows, boolean isExact, SortKey... columns) {
        RangeIndex index = new RangeIndex(isExact, columns);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns.length; column++) {
                set(
                        columns[column],
                        row,
                        column == 0 ? rows.get(row).first() : rows.get(row).second());
            }
            index.add(rows.get(row).key());
        }
        return index;
    }

    private static void set(SortKey column, int row, @Nullable Integer value) {
        if (value == null) {
            column.setNone(row);
        } else if (column instanceof LongSortKey longs) {
            longs.set(row, value);
        } else {
            ((ObjectSortKey) column).set(row, BigDecimal.valueOf(value));
        }
    }

    private static RangeIndex finished(RangeIndex index) {
        index.finish();
        return index;
    }

    private void narrow(RangeIndex index, int key, List<Bound> bounds) {
        search.open(index, key);
        for (Bound bound : bounds) {
            if (index.columns[bound.column()] instanceof LongSortKey) {
                search.requireLong(bound.column(), bound.is(), bound.value());
            } else {
                search.require(bound.column(), bound.is(), BigDecimal.valueOf(bound.value()));
            }
        }
    }

    private List<Integer> found(RangeIndex index, int key, List<Bound> bounds, Order order) {
        narrow(index, key, bounds);
        List<Integer> found = new ArrayList<>();
        for (int row = search.first(order); row >= 0; row = search.next()) {
            found.add(row);
        }
        return found;
    }

    private static List<Integer> scan(List<Row> rows, int key, List<Bound> bounds) {
        List<Integer> found = new ArrayList<>();
        for (int n = 0; n < rows.size(); n++) {
            Row row = rows.get(n);
            if (key >= 0 && row.key() == key && bounds.stream().allMatch(bound -> bound.admits(row))) {
                found.add(n);
            }
        }
        return found;
    }

    private static Comparator<Integer> byFirst(List<Row> rows, SortOrder order) {
        Comparator<Integer> ascending = Comparator.comparingInt(
                row -> Objects.requireNonNull(rows.get(row).first()));
        return order.descending ? ascending.reversed() : ascending;
    }
}
