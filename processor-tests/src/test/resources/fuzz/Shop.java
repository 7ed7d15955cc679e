package fuzzed;

import dev.mochiquery.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.stream.*;
import org.jspecify.annotations.Nullable;

/** What the fuzzed queries can name. An interface for each signature is added as its last members. */
@MochiRules("let floor_qty = 10; fun cheap(o: Order): bool => o.price < 5")
public interface Shop {
    int LIMIT = 3;

    enum Status { OPEN, PAID }

    record Line(String sku, long amount) {}

    record Order(
            long id, long userId, int qty, double weight, BigDecimal price, String item, @Nullable String note,
            Integer bonus, boolean rush, Status status, LocalDate day, Instant at, UUID ref, List<Line> lines,
            float ratio, short small, char grade, BigInteger big) {}

    record User(long id, String name, int age, Set<String> tags, int[] scores, Optional<String> email, Address address) {}

    record Row(long id, String name) {}

    record Pair<A, B>(A left, B right) {}

    record Report(Status status, BigDecimal total, Double mean, Set<Long> ids, Optional<String> top, Row[] rows) {}

    final class Address {
        public final int zip;
        private final String city;

        public Address(String city, int zip) {
            this.city = city;
            this.zip = zip;
        }

        public String getCity() {
            return city;
        }

        public boolean isActive() {
            return zip > 0;
        }
    }

    default int twice(int value) {
        return 2 * value;
    }

    default String label(@Nullable String text) {
        return String.valueOf(text);
    }
}
