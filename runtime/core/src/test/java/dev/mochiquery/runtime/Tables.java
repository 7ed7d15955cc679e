package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes columns and tables without generated code. In a list of values, null stands for none. */
final class Tables {
    private Tables() {}

    /** A table whose rows are their own numbers. */
    static Table<Integer> of(Column... columns) {
        return new Table<>(List.of(columns)) {
            @Override
            protected Integer row(int row) {
                return row;
            }

            @Override
            public TableSchema schema() {
                throw new UnsupportedOperationException("its rows are not records");
            }
        };
    }

    static LongColumn longs(List<Long> values) {
        LongColumn.Builder builder = new LongColumn.Builder(0);
        fill(builder, values, builder::add);
        return builder.build();
    }

    static IntColumn ints(List<Long> values) {
        IntColumn.Builder builder = new IntColumn.Builder(0);
        fill(builder, values, value -> builder.add(Math.toIntExact(value)));
        return builder.build();
    }

    static <V> CodedColumn<V> coded(List<V> values, boolean isIndexed) {
        CodedColumn.Builder<V> builder = new CodedColumn.Builder<>(0, isIndexed);
        fill(builder, values, builder::add);
        return builder.build();
    }

    static <V> void fill(Column.Builder builder, List<V> values, Consumer<V> add) {
        for (V value : values) {
            if (value == null) {
                builder.addNone();
            } else {
                add.accept(value);
            }
        }
    }

    /** Half of such lists have nones. */
    static List<Long> draw(Random random, int size, LongSupplier values) {
        boolean hasNones = random.nextBoolean();
        return Stream.generate(() -> hasNones && random.nextInt(6) == 0 ? null : Long.valueOf(values.getAsLong()))
                .limit(size)
                .toList();
    }

    static List<Integer> rowsWhere(int size, IntPredicate passes) {
        return IntStream.range(0, size).filter(passes).boxed().toList();
    }

    /** A sieve has one loop for a stretch of rows, one for listed rows, and a test of a single row. */
    static void assertKeeps(String what, Sieve sieve, int size, IntPredicate passes) {
        List<Integer> expected = rowsWhere(size, passes);
        assertWithMessage("%s, of all rows", what)
                .that(sieved(RowSet.all(size), sieve))
                .isEqualTo(expected);
        RowSet odd =
                RowSet.of(IntStream.range(0, size).filter(row -> row % 2 == 1).toArray());
        assertWithMessage("%s, of listed rows", what)
                .that(sieved(odd, sieve))
                .isEqualTo(expected.stream().filter(row -> row % 2 == 1).toList());
        assertWithMessage("%s, row by row", what)
                .that(rowsWhere(size, sieve::passes))
                .isEqualTo(expected);
    }

    static List<Integer> numbers(RowSet rows) {
        return IntStream.range(0, rows.size()).map(rows::get).boxed().toList();
    }

    private static List<Integer> sieved(RowSet rows, Sieve sieve) {
        return numbers(rows.sieved(List.of(sieve), 1, 0, (batch, part) -> {}));
    }
}
