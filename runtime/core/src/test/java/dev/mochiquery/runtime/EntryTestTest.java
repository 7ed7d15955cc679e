package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class EntryTestTest {
    @Test
    void keepsTheRowsWhoseValuePasses() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            int entries = 1 << random.nextInt(13);
            List<Long> values = Tables.draw(random, random.nextInt(3000), () -> random.nextInt(entries));
            boolean passesNone = random.nextBoolean();
            Predicate<Long> condition = value -> value == null ? passesNone : value % 3 == 0;
            EntryTest<Long> test = Tables.coded(values, random.nextBoolean()).test(condition);

            Tables.assertKeeps("seed " + seed, test, values.size(), row -> condition.test(values.get(row)));
            assertWithMessage("seed %s", seed).that(test.passesNone()).isEqualTo(passesNone);
        }
    }

    @Test
    void testsAnEntryOnceAndOnlyWhenARowBringsIt() {
        List<String> tested = new ArrayList<>();
        EntryTest<String> test = Tables.coded(List.of("a", "b", "a", "b", "c"), false)
                .test(value -> {
                    tested.add(value);
                    return value.equals("a");
                });
        assertThat(Tables.rowsWhere(4, test::passes)).containsExactly(0, 2);
        assertThat(tested).containsExactly("a", "b");
    }

    @Test
    void findsEqualValuesWithOrWithoutAnIndex() {
        List<String> values = Arrays.asList("Aa", null, "BB", "", "Aa");
        for (boolean isIndexed : List.of(false, true)) {
            CodedColumn<String> column = Tables.coded(values, isIndexed);
            for (String sought : Arrays.asList("Aa", "BB", "", "missing", null)) {
                Tables.assertKeeps(
                        "equal to " + sought,
                        column.equalTo(sought),
                        values.size(),
                        row -> Objects.equals(values.get(row), sought));
            }
        }
    }
}
