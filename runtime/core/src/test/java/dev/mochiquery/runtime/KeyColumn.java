package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Random values of one sort key, with the order that the JDK gives them. */
final class KeyColumn {
    private final List<Comparable<?>> values = new ArrayList<>();
    private final SortOrder order;
    private final SortKey key;

    private KeyColumn(KeyKind kind, SortOrder order, int rows, Random random) {
        this.order = order;
        double shareOfNones = new double[] {0, 0, 0.01, 0.3, 1}[random.nextInt(5)];
        for (int row = 0; row < rows; row++) {
            values.add(random.nextDouble() < shareOfNones ? null : kind.value(row, random));
        }
        int capacity = random.nextBoolean() ? 0 : rows;
        key = kind.value(0, random) instanceof Long
                ? new LongSortKey(order, capacity)
                : new ObjectSortKey(order, capacity);
    }

    /** A first key of this kind and order, and up to two of any. */
    static List<KeyColumn> startingWith(KeyKind kind, SortOrder order, int rows, Random random) {
        List<KeyColumn> columns = new ArrayList<>(List.of(new KeyColumn(kind, order, rows, random)));
        for (int more = random.nextInt(3); more > 0; more--) {
            columns.add(new KeyColumn(any(KeyKind.values(), random), any(SortOrder.values(), random), rows, random));
        }
        return columns;
    }

    private static <T> T any(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    static SortKey[] keys(List<KeyColumn> columns) {
        return columns.stream().map(column -> column.key).toArray(SortKey[]::new);
    }

    /** The rows in the order of a stable sort. */
    static int[] referenceOrder(List<KeyColumn> columns) {
        return IntStream.range(0, columns.get(0).values.size())
                .boxed()
                .sorted(columns.stream()
                        .map(KeyColumn::byRow)
                        .reduce(Comparator::thenComparing)
                        .orElseThrow())
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private Comparator<Integer> byRow() {
        Comparator<Comparable<?>> natural = KeyColumn::compare;
        return Comparator.comparing(
                values::get,
                switch (order) {
                    case ASCENDING -> Comparator.nullsLast(natural);
                    case DESCENDING -> Comparator.nullsLast(natural.reversed());
                    case ASCENDING_NULLS_FIRST -> Comparator.nullsFirst(natural);
                    case DESCENDING_NULLS_FIRST -> Comparator.nullsFirst(natural.reversed());
                });
    }

    @SuppressWarnings("unchecked") // A column's values are of one class.
    private static int compare(Comparable<?> a, Comparable<?> b) {
        return ((Comparable<Object>) a).compareTo(b);
    }

    /** Writes a row's value to a place in the key. */
    void write(int row, int place) {
        Comparable<?> value = values.get(row);
        if (value == null) {
            key.setNone(place);
        } else if (key instanceof LongSortKey longs) {
            longs.set(place, (Long) value);
        } else {
            ((ObjectSortKey) key).set(place, value);
        }
    }

    boolean admits(int row) {
        Comparable<?> value = values.get(row);
        return value == null
                || (key instanceof LongSortKey longs
                        ? longs.admits((Long) value)
                        : ((ObjectSortKey) key).admits(value));
    }
}
