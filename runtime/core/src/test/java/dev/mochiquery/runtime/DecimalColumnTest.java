package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecimalColumnTest {
    private static final List<BigDecimal> AWKWARD = Stream.of(
                    "0",
                    "0.00",
                    "0E+5",
                    "1",
                    "1.0",
                    "0.005",
                    "2.5",
                    "1E+3",
                    "1E+30",
                    "1E-18",
                    "1E-127",
                    "1E-128",
                    "3E-400",
                    "999999999999999999",
                    "9999999999999999.99",
                    "0.999999999999999999",
                    "1000000000000000000",
                    "9223372036854775807",
                    "9223372036854775808",
                    "123456789012345678901234567890.123")
            .map(BigDecimal::new)
            .flatMap(value -> Stream.of(value, value.negate()))
            .toList();

    @Test
    void aColumnOfOneScaleIsComparedWithBoundsOfAnyOther() {
        for (int scale : new int[] {0, 2, 18, 127}) {
            List<BigDecimal> values = Stream.of(
                            0L, 1L, -1L, null, 100L, 250L, -250L, 999_999_999_999_999_999L, -999_999_999_999_999_999L)
                    .map(digits -> digits == null ? null : BigDecimal.valueOf(digits, scale))
                    .toList();
            assertHolds(values);
        }
    }

    @Test
    void valuesOfAnyScaleAndLengthShareAColumn() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            assertHolds(
                    Tables.draw(random, random.nextInt(1 << random.nextInt(7)), () -> random.nextInt(AWKWARD.size()))
                            .stream()
                            .map(pick -> pick == null ? null : AWKWARD.get(pick.intValue()))
                            .toList());
        }
    }

    private static void assertHolds(List<BigDecimal> values) {
        DecimalColumn.Builder builder = new DecimalColumn.Builder(0);
        Tables.fill(builder, values, builder::add);
        DecimalColumn column = builder.build();
        assertThat(IntStream.range(0, values.size())
                        .mapToObj(row -> column.isNone(row) ? null : column.get(row))
                        .toList())
                .isEqualTo(values);
        Stream.concat(AWKWARD.stream(), values.stream().filter(Objects::nonNull))
                .distinct()
                .forEach(bound -> new Bounds(
                                column.below(bound),
                                column.atMost(bound),
                                column.equalTo(bound),
                                column.atLeast(bound),
                                column.above(bound))
                        .assertFollow(bound + " in " + values, values, value -> value.compareTo(bound)));
    }
}
