package dev.mochiquery.benchmarks.feature;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A type of key, and how to make the key with a given number. Keys ascend with their numbers. */
record KeyKind<K>(String name, IntFunction<K> make) {
    public record Pair(String region, int code) {}

    static final KeyKind<String> STRING = new KeyKind<>("string", number -> "key-" + (10_000_000 + number));
    static final KeyKind<BigDecimal> DECIMAL = new KeyKind<>("decimal", number -> BigDecimal.valueOf(number * 25L, 2));
    static final KeyKind<LocalDate> DATE = new KeyKind<>("date", LocalDate::ofEpochDay);
    static final KeyKind<Pair> COMPOSITE = new KeyKind<>(
            "composite", number -> new Pair(("region-" + (100_000 + number / 100)).intern(), number % 100));

    /** Random keys with numbers in a range. Equal ones are one object, as they are when rows refer to other rows. */
    List<K> sample(int count, int from, int to, boolean sorted) {
        List<K> keys = IntStream.range(from, to).mapToObj(make).toList();
        IntStream picks = new Random(count + 31L * from).ints(count, 0, keys.size());
        return (sorted ? picks.sorted() : picks).mapToObj(keys::get).toList();
    }
}
