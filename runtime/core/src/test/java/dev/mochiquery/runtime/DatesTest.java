package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.time.LocalDate;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatesTest {
    @Test
    void aLaterDateHasAGreaterCode() {
        Stream<LocalDate> aroundYearZero = LocalDate.of(-5, 1, 1).datesUntil(LocalDate.of(5, 1, 1));
        Stream<LocalDate> anywhere = new Random(1)
                .longs(2_000, LocalDate.MIN.toEpochDay(), LocalDate.MAX.toEpochDay())
                .mapToObj(LocalDate::ofEpochDay);
        assertThat(Stream.concat(Stream.concat(aroundYearZero, anywhere), Stream.of(LocalDate.MIN, LocalDate.MAX))
                        .distinct()
                        .sorted()
                        .map(Dates::code)
                        .toList())
                .isInStrictOrder();
    }

    @Test
    void offsetTimesAreOrderedByInstant() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5_000; trial++) {
            OffsetTime a = time(random);
            OffsetTime b = time(random);
            assertWithMessage("%s against %s", a, b)
                    .that(Long.compare(Dates.code(a), Dates.code(b)))
                    .isEqualTo(a.isEqual(b) ? 0 : a.isBefore(b) ? -1 : 1);
        }
    }

    private static OffsetTime time(Random random) {
        return OffsetTime.of(random.nextInt(24), 0, 0, random.nextInt(2), ZoneOffset.ofHours(random.nextInt(-18, 19)));
    }
}
