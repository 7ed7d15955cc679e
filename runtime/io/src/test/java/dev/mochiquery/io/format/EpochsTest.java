package dev.mochiquery.io.format;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.junit.jupiter.api.Test;

class EpochsTest {
    @Test
    void countsBackFrom1970() {
        assertThat(Epochs.MILLISECONDS.instant(-500, "at")).isEqualTo(Instant.parse("1969-12-31T23:59:59.500Z"));
        assertThat(Epochs.MICROSECONDS.dateTime(-1, "at")).isEqualTo(LocalDateTime.parse("1969-12-31T23:59:59.999999"));
        assertThat(Epochs.NANOSECONDS.duration(-1)).isEqualTo(Duration.ofNanos(-1));
        assertThat(Epochs.days(LocalDate.of(1969, 12, 31), "day")).isEqualTo(-1);
    }

    @Test
    void everyCountComesBack() {
        for (Epochs unit : new Epochs[] {Epochs.MILLISECONDS, Epochs.MICROSECONDS, Epochs.NANOSECONDS}) {
            for (long count : new long[] {Long.MIN_VALUE, -1_000_000_000, -1, 0, 1, Long.MAX_VALUE}) {
                assertThat(unit.count(unit.instant(count, "at"), "at")).isEqualTo(count);
                assertThat(unit.count(unit.dateTime(count, "at"), "at")).isEqualTo(count);
            }
            assertThat(unit.count(unit.time(86_399, "at"), "at")).isEqualTo(86_399);
        }
    }

    @Test
    void refusesWhatDoesNotFit() {
        Instant early = Epochs.NANOSECONDS.instant(Long.MIN_VALUE, "at").minusNanos(1);
        BadRow refusal = assertThrows(BadRow.class, () -> Epochs.NANOSECONDS.count(early, "at"));
        assertThat(refusal.column()).isEqualTo("at");
        assertThat(refusal).hasMessageThat().contains("microseconds");
        assertThrows(BadRow.class, () -> Epochs.MICROSECONDS.count(Instant.MAX.minusNanos(999), "at"));
        assertThrows(BadRow.class, () -> Epochs.MICROSECONDS.count(LocalTime.ofNanoOfDay(1), "at"));
        assertThrows(BadRow.class, () -> Epochs.SECONDS.instant(Long.MAX_VALUE, "at"));
        assertThrows(BadRow.class, () -> Epochs.SECONDS.dateTime(Long.MIN_VALUE, "at"));
        assertThrows(BadRow.class, () -> Epochs.SECONDS.time(86_400, "at"));
        assertThrows(BadRow.class, () -> Epochs.SECONDS.time(-1, "at"));
        assertThrows(BadRow.class, () -> Epochs.days(LocalDate.MAX, "day"));
    }
}
