package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectKeysTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 100_000})
    void numbersKeysAsAMapWould(int expectedKeys) {
        assertNumbers(new ObjectKeys<>(expectedKeys), i -> i % 50 == 0 ? null : "key" + i);
    }

    @Test
    void tellsApartStringsWithOneHashCode() {
        assertThat(colliding(5).hashCode()).isEqualTo(colliding(6).hashCode());
        assertNumbers(new ObjectKeys<>(), i -> i % 3 == 0 ? "key" + i : colliding(i));
    }

    @Test
    void tellsApartCollidingKeysThatHaveNoOrder() {
        assertNumbers(new ObjectKeys<>(), i -> List.of(colliding(i % 100)));
    }

    @Test
    void keepsTheFirstOfEqualKeys() {
        ObjectKeys<List<String>> table = new ObjectKeys<>();
        List<String> first = new ArrayList<>();
        table.add(first);
        assertThat(table.key(table.add(List.of()))).isSameInstanceAs(first);
    }

    @Test
    void collidingComparableKeysCostFewComparisonsEach() {
        int count = 20_000;
        AtomicLong comparisons = new AtomicLong();
        ObjectKeys<Colliding> table = new ObjectKeys<>();
        for (int i = 0; i < 2 * count; i++) {
            assertEquals(i % count, table.add(new Colliding(i % count, comparisons)));
        }
        // Probing past every earlier key would take 20,000 for each.
        assertThat(comparisons.get() / count).isLessThan(500);
    }

    /** {@code HashMap} cannot keep these in order itself, as they are not declared comparable to their own class. */
    @Test
    @Timeout(10)
    void collidingDateTimesAreNotSearchedOneByOne() {
        assertThat(collidingTime(5).hashCode()).isEqualTo(collidingTime(6).hashCode());
        int count = 20_000;
        ObjectKeys<LocalDateTime> table = new ObjectKeys<>();
        for (int i = 0; i < 2 * count; i++) {
            assertEquals(i % count, table.add(collidingTime(i % count)));
        }
        assertThat(table.key(1)).isEqualTo(collidingTime(1));
    }

    private static void assertNumbers(ObjectKeys<Object> table, IntFunction<Object> keys) {
        Map<Object, Integer> reference = new HashMap<>();
        for (int i : new Random(1).ints(20_000, 0, 5_000).toArray()) {
            assertEquals(reference.getOrDefault(keys.apply(i), -1), table.find(keys.apply(i)));
            assertEquals(
                    reference.computeIfAbsent(keys.apply(i), unused -> reference.size()), table.add(keys.apply(i)));
        }
        assertEquals(reference.size(), table.size());
        reference.forEach((key, id) -> assertEquals(key, table.key(id)));
    }

    /** "Aa" and "BB" have the same hash code, and so do all strings made of equally many of them. */
    private static String colliding(int number) {
        return Integer.toBinaryString(number | 1 << 13).replace("0", "Aa").replace("1", "BB");
    }

    /** A time's hash code is the two halves of its nanosecond of the day, xored. */
    private static LocalDateTime collidingTime(long number) {
        return LocalDate.EPOCH.atTime(LocalTime.ofNanoOfDay(number << 32 | number));
    }

    private record Colliding(int value, AtomicLong comparisons) implements Comparable<Colliding> {
        @Override
        public int compareTo(Colliding other) {
            comparisons.incrementAndGet();
            return Integer.compare(value, other.value);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Colliding key && compareTo(key) == 0;
        }

        @Override
        public int hashCode() {
            return 1;
        }
    }
}
