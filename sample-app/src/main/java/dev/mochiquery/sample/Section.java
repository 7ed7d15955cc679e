package dev.mochiquery.sample;

import dev.mochiquery.sample.Reports.CustomerSpend;
import dev.mochiquery.sample.Reports.OpenOrder;
import dev.mochiquery.sample.Reports.ProductReturns;
import dev.mochiquery.sample.Reports.RegionSales;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;

/** One question of the report: how to ask it, and how to show the answer. */
record Section<R>(String title, Function<Reports, List<R>> question, Table<R> table) {
    private static final int TOP = 5;
    private static final LocalDate SINCE = LocalDate.of(2025, 1, 1);

    static List<Section<?>> allFor(Shop shop) {
        return List.of(salesByRegion(shop), bestCustomers(shop), mostReturned(shop), largestOpenOrders(shop));
    }

    /** Writes all sections to one file, and gives the number of rows. */
    static long save(Shop shop, Reports reports, Path file) {
        return new ShopFilesImpl()
                .write(
                        salesByRegion(shop).answer(reports),
                        bestCustomers(shop).answer(reports),
                        mostReturned(shop).answer(reports),
                        largestOpenOrders(shop).answer(reports),
                        file);
    }

    List<R> answer(Reports reports) {
        return question.apply(reports);
    }

    String render(Reports reports) {
        return title + "\n\n" + table.render(answer(reports));
    }

    private static Section<RegionSales> salesByRegion(Shop shop) {
        return new Section<>(
                "Sales by region since " + SINCE,
                reports -> reports.salesByRegion(shop.orders(), shop.customers(), SINCE),
                new Table<>(List.of(
                        Table.text("Region", RegionSales::region),
                        Table.count("Orders", RegionSales::orders),
                        Table.money("Sales", RegionSales::cents))));
    }

    private static Section<CustomerSpend> bestCustomers(Shop shop) {
        return new Section<>(
                "Best customers",
                reports -> reports.bestCustomers(shop.orders(), shop.customers(), TOP),
                new Table<>(List.of(
                        Table.number("Id", "%d", CustomerSpend::id),
                        Table.text("Customer", CustomerSpend::name),
                        Table.count("Orders", CustomerSpend::orders),
                        Table.money("Spent", CustomerSpend::cents))));
    }

    private static Section<ProductReturns> mostReturned(Shop shop) {
        return new Section<>(
                "Most returned products",
                reports -> reports.mostReturned(shop.orders(), shop.products(), TOP),
                new Table<>(List.of(
                        Table.text("Product", ProductReturns::product),
                        Table.count("Orders", ProductReturns::orders),
                        Table.count("Returned", ProductReturns::returned),
                        Table.number("Rate", "%.1f%%", ProductReturns::percent))));
    }

    private static Section<OpenOrder> largestOpenOrders(Shop shop) {
        return new Section<>(
                "Largest open orders",
                reports -> reports.largestOpenOrders(shop.orders(), shop.customers(), TOP),
                new Table<>(List.of(
                        Table.number("Order", "%d", OpenOrder::id),
                        Table.text("Placed", OpenOrder::day),
                        Table.text("Customer", OpenOrder::customer),
                        Table.money("Total", OpenOrder::cents))));
    }
}
