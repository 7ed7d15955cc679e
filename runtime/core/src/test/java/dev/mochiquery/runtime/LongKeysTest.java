package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LongKeysTest {
    /** Sequences that keep a table dense, make it sparse, or move it from one to the other. */
    enum Keys {
        ASCENDING,
        DESCENDING,
        OUTWARDS,
        FEW,
        RANDOM,
        HIGH_BITS_ONLY,
        DENSE_WITH_OUTLIERS,
        AROUND_THE_WRAP;

        long at(int i, Random random) {
            return switch (this) {
                case ASCENDING -> 1_000_000L + i;
                case DESCENDING -> -3L * i;
                case OUTWARDS -> i % 2 == 0 ? i : -i;
                case FEW -> random.nextInt(-20, 20);
                case RANDOM -> random.nextLong();
                case HIGH_BITS_ONLY -> (long) i << 32;
                case DENSE_WITH_OUTLIERS -> i % 1_000 == 999 ? random.nextLong() : random.nextInt(5_000);
                case AROUND_THE_WRAP -> Long.MAX_VALUE + random.nextInt(-50, 50);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void numbersKeysAsAMapWould(Keys keys) {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            LongKeys table = new LongKeys(seed % 4 == 0 ? 0 : random.nextInt(3_000));
            Map<Long, Integer> reference = new HashMap<>();
            int firstNone = seed % 2 == 0 ? seed / 2 : random.nextInt(4_000);
            for (int i = 0; i < 3_000; i++) {
                if (i >= firstNone && (i - firstNone) % 100 == 0) {
                    assertEquals(reference.getOrDefault(null, -1), table.findNone());
                    assertEquals(reference.computeIfAbsent(null, unused -> reference.size()), table.addNone());
                }
                long key = keys.at(i, random);
                assertEquals(reference.getOrDefault(key + 1, -1), table.find(key + 1));
                assertEquals(reference.getOrDefault(~key, -1), table.find(~key));
                assertEquals(reference.computeIfAbsent(key, unused -> reference.size()), table.add(key));
            }
            assertHolds(reference, table);
        }
    }

    /** A quadratic table would need some 10^11 steps. */
    @ParameterizedTest
    @EnumSource(names = {"ASCENDING", "DESCENDING", "OUTWARDS", "HIGH_BITS_ONLY"})
    void takesAMillionPatternedKeys(Keys keys) {
        LongKeys table = new LongKeys();
        Random random = new Random(1);
        for (int i = 0; i < 1_000_000; i++) {
            assertEquals(i, table.add(keys.at(i, random)));
        }
        int[] guessed = new int[1];
        for (int i = 0; i < 1_000_000; i += 101) {
            assertEquals(i, table.find(table.key(i)));
            table.guess(new long[] {table.key(i)}, 1, guessed);
            assertTrue(guessed[0] == i || guessed[0] == SlotMemo.UNKNOWN);
        }
        assertEquals(-1, table.find(Long.MIN_VALUE + 1));
    }

    @Test
    void packedPartsStayApartFromEachOtherAndFromNone() {
        long[] parts = LongStream.concat(
                        LongStream.of(0),
                        IntStream.of(0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE)
                                .mapToLong(LongKeys::part))
                .toArray();
        List<Long> packed = new ArrayList<>();
        for (long low : parts) {
            LongStream.of(0, 1, 2, 1 << 29).forEach(high -> packed.add(LongKeys.pack(high, low, 33)));
            assertThat(LongKeys.pack(-1, low, 33)).isLessThan(0);
        }
        assertThat(packed).containsNoDuplicates();
    }

    private static void assertHolds(Map<Long, Integer> reference, LongKeys table) {
        assertEquals(reference.size(), table.size());
        reference.forEach((key, id) -> {
            assertEquals(key == null, table.isNone(id));
            if (key != null) {
                assertEquals(id, table.find(key));
                assertEquals(key, table.key(id));
            }
        });
    }
}
