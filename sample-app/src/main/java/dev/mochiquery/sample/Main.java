package dev.mochiquery.sample;

import java.util.List;
import java.util.Locale;

/** Prints the report, then times each of its queries beside Streams. */
public final class Main {
    private static final int ORDERS = 1_000_000;

    private Main() {}

    public static void main(String[] args) {
        Shop shop = ShopGenerator.withOrders(ORDERS);
        System.out.printf(
                Locale.US,
                "A shop with %,d orders, %,d customers and %,d products%n%n",
                shop.orders().size(),
                shop.customers().size(),
                shop.products().size());

        Reports mochi = new ReportsImpl();
        List<Section<?>> sections = Section.allFor(shop);
        sections.forEach(section -> System.out.println(section.render(mochi)));

        // Otherwise the first report to allocate would pay for moving the new shop out of the young generation.
        System.gc();
        Reports streams = new StreamsReports();
        List<Timing> timings = sections.stream()
                .map(section -> Timing.of(section, mochi, streams))
                .toList();
        System.out.printf(
                Locale.US, "Time beside Streams (equal results; median of %d runs after a warm-up)%n%n", Timing.RUNS);
        System.out.print(Timing.TABLE.render(timings));
    }
}
