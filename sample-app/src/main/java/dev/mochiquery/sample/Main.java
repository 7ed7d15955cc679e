package dev.mochiquery.sample;

import dev.mochiquery.runtime.MochiQueryException;
import java.util.List;
import java.util.Locale;

/** Prints the report on a file of orders. Without one it makes up a shop, watches it live, and times each query. */
public final class Main {
    private static final int ORDERS = 1_000_000;

    private Main() {}

    public static void main(String[] args) {
        try {
            Arguments.parse(args).ifPresentOrElse(Main::run, () -> exit(Arguments.USAGE));
        } catch (MochiQueryException badFile) {
            exit(String.valueOf(badFile.getMessage()));
        }
    }

    private static void exit(String message) {
        System.err.println(message);
        System.exit(1);
    }

    private static void run(Arguments arguments) {
        Shop shop = arguments.orders().map(new ShopFilesImpl()::read).orElseGet(() -> ShopGenerator.withOrders(ORDERS));
        System.out.printf(
                Locale.US,
                "A shop with %,d orders, %,d customers and %,d products%n%n",
                shop.orders().size(),
                shop.customers().size(),
                shop.products().size());

        Reports mochi = new ReportsImpl();
        List<Section<?>> sections = Section.allFor(shop);
        sections.forEach(section -> System.out.println(section.render(mochi)));

        arguments
                .report()
                .ifPresent(file -> System.out.printf("Saved %d rows to %s%n%n", Section.save(shop, mochi, file), file));
        if (arguments.orders().isEmpty()) {
            System.out.println(Ledger.quarters(shop.orders(), 2025));
            System.out.println(Parts.example());
            System.out.println("Live: the best region of each quarter second\n");
            Live.replay(shop.orders(), shop.customers())
                    .doOnNext(System.out::println)
                    .blockLast();
            System.out.println();
            time(sections, mochi);
        }
    }

    private static void time(List<Section<?>> sections, Reports mochi) {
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
