package dev.mochiquery.runtime;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;

/** The five sieves that compare a column with one value. */
record Bounds(Sieve below, Sieve atMost, Sieve equalTo, Sieve atLeast, Sieve above) {
    /** {@code order} compares a row's value with the bound. */
    <V> void assertFollow(String bound, List<V> values, ToIntFunction<V> order) {
        Function<IntPredicate, IntPredicate> rows =
                sign -> row -> values.get(row) != null && sign.test(order.applyAsInt(values.get(row)));
        Tables.assertKeeps("below " + bound, below, values.size(), rows.apply(sign -> sign < 0));
        Tables.assertKeeps("at most " + bound, atMost, values.size(), rows.apply(sign -> sign <= 0));
        Tables.assertKeeps("equal to " + bound, equalTo, values.size(), rows.apply(sign -> sign == 0));
        Tables.assertKeeps("at least " + bound, atLeast, values.size(), rows.apply(sign -> sign >= 0));
        Tables.assertKeeps("above " + bound, above, values.size(), rows.apply(sign -> sign > 0));
    }
}
