package dev.mochiquery.sample;

import dev.mochiquery.MochiQuery;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import reactor.core.publisher.Flux;

/** A query over orders that keep coming. */
public interface Live {
    record Leader(Instant until, Region region, long orders, long cents) {}

    @MochiQuery("""
        from o in orders window 250ms
        join c in customers on o.customerId == c.id
        group by c.region into g
        order by sum(o.cents) desc
        limit 1
        select { until: window.end, region: g.key, orders: count(g), cents: sum(o.cents) }
        """)
    Flux<Leader> leaders(Flux<Order> orders, List<Customer> customers);

    /** Replays the orders, one a millisecond for a second, and gives a line for each window. */
    static Flux<String> replay(List<Order> orders, List<Customer> customers) {
        Flux<Order> arriving =
                Flux.fromIterable(orders).delayElements(Duration.ofMillis(1)).take(Duration.ofSeconds(1));
        return new LiveImpl()
                .leaders(arriving, customers)
                .map(leader -> String.format(
                        Locale.US,
                        "  %-24s  %s leads with $%,.2f from %d orders",
                        leader.until(),
                        leader.region(),
                        BigDecimal.valueOf(leader.cents(), 2),
                        leader.orders()));
    }
}
