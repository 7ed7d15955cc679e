package dev.mochiquery.benchmarks.files;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** A row whose columns cost more to convert than to split. */
public record Payment(long id, LocalDate day, Instant booked, BigDecimal amount, Method method, String payee) {
    /** How it was paid. */
    public enum Method {
        CARD,
        CASH,
        TRANSFER
    }

    public static List<Payment> generate(int rows) {
        Random random = new Random(5);
        return LongStream.range(0, rows)
                .mapToObj(id -> new Payment(
                        id,
                        LocalDate.ofEpochDay(18_000 + random.nextLong(2_000)),
                        Instant.ofEpochSecond(1_600_000_000 + random.nextLong(100_000_000)),
                        BigDecimal.valueOf(random.nextLong(-500_000, 500_000), 2),
                        Method.values()[random.nextInt(Method.values().length)],
                        "payee-" + random.nextInt(10_000)))
                .toList();
    }
}
