package dev.mochiquery.sample;

import static com.google.common.truth.Truth.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerTest {
    @Test
    void aQuarterHasItsOwnDeliveredOrders() {
        List<Order> orders = List.of(
                new Order(1, 1, 1, LocalDate.of(2025, 3, 31), Status.DELIVERED, 100),
                new Order(2, 1, 1, LocalDate.of(2025, 4, 1), Status.DELIVERED, 250),
                new Order(3, 1, 1, LocalDate.of(2025, 4, 2), Status.RETURNED, 900));

        assertThat(Ledger.quarters(orders, 2025))
                .containsMatch("2025-01-01 +\\D?1\\.00\\s+2025-04-01 +\\D?2\\.50\\s+2025-07-01 +\\D?0\\.00");
    }
}
