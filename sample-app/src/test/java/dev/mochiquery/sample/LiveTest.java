package dev.mochiquery.sample;

import dev.mochiquery.sample.Live.Leader;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

class LiveTest {
    private static final List<Customer> CUSTOMERS =
            List.of(new Customer(1, "Ada", Region.NORTH), new Customer(2, "Bo", Region.WEST));

    private static Order order(long customerId, long cents) {
        return new Order(1, customerId, 1, LocalDate.EPOCH, Status.OPEN, cents);
    }

    @Test
    void eachWindowNamesTheRegionThatSoldMost() {
        Flux<Order> orders = Flux.just(order(1, 500), order(2, 700), order(1, 300), order(1, 100), order(1, 100));

        StepVerifier.withVirtualTime(() -> new LiveImpl()
                        .leaders(orders.delayElements(Duration.ofMillis(110)).concatWith(Flux.never()), CUSTOMERS))
                .thenAwait(Duration.ofMillis(500))
                .expectNext(new Leader(Instant.ofEpochMilli(250), Region.WEST, 1, 700))
                .expectNext(new Leader(Instant.ofEpochMilli(500), Region.NORTH, 2, 400))
                .thenCancel()
                .verify();
    }
}
