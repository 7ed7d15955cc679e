package dev.mochiquery.tests.harness;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Short ways to write inputs, which every transcript can use, and the way that results print. */
public final class Values {
    public static final long MAX = Long.MAX_VALUE;
    public static final long MIN = Long.MIN_VALUE;
    public static final double NAN = Double.NaN;
    public static final double INF = Double.POSITIVE_INFINITY;

    private Values() {}

    /** A list that may hold nulls, and that a query cannot change. */
    @SafeVarargs
    public static <T> List<T> list(T... elements) {
        List<T> list = new ArrayList<>();
        for (T element : elements) {
            list.add(element);
        }
        return Collections.unmodifiableList(list);
    }

    /** A list of one null, which varargs make awkward. */
    public static <T> List<T> oneNull() {
        return Collections.singletonList(null);
    }

    public static <T> List<T> rows(int count, IntFunction<T> row) {
        return IntStream.range(0, count).mapToObj(row).toList();
    }

    public static BigDecimal dec(String digits) {
        return new BigDecimal(digits);
    }

    public static LocalDate date(String iso) {
        return LocalDate.parse(iso);
    }

    /** As {@link String#valueOf}, but an array shows its elements. */
    public static String print(Object value) {
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }
}
