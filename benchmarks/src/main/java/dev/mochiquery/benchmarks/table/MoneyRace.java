package dev.mochiquery.benchmarks.table;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.reducing;

import dev.mochiquery.MochiQuery;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Sums of decimal money on a table, on a list and with Streams. */
public enum MoneyRace {
    FILTER_AND_SUM,
    GROUP_AND_SUM;

    record Revenue(String product, BigDecimal revenue) {}

    interface Queries {
        String TOTAL = "from p in purchases where p.day >= since select sum(p.price * (1 - p.discount))";
        String BY_PRODUCT = """
                from p in purchases
                group by p.product into g
                select { product: g.key, revenue: sum(p.price * (1 - p.discount)) }
                """;

        @MochiQuery(TOTAL)
        BigDecimal totalOfTable(PurchaseTable purchases, LocalDate since);

        @MochiQuery(TOTAL)
        BigDecimal totalOfList(List<Purchase> purchases, LocalDate since);

        @MochiQuery(BY_PRODUCT)
        List<Revenue> byProductOfTable(PurchaseTable purchases);

        @MochiQuery(BY_PRODUCT)
        List<Revenue> byProductOfList(List<Purchase> purchases);
    }

    private static final Queries QUERIES = new MoneyRace_QueriesImpl();
    private static final LocalDate SINCE = LocalDate.of(2024, 1, 1);

    /** The query on a table comes first. */
    public Map<String, Callable<?>> entrants(int rows) {
        List<Purchase> list = Purchase.generate(rows);
        PurchaseTable table = PurchaseTable.of(list);
        return switch (this) {
            case FILTER_AND_SUM ->
                named(
                        () -> QUERIES.totalOfTable(table, SINCE),
                        () -> QUERIES.totalOfList(list, SINCE),
                        () -> total(list));
            case GROUP_AND_SUM ->
                named(
                        () -> QUERIES.byProductOfTable(table),
                        () -> QUERIES.byProductOfList(list),
                        () -> byProduct(list));
        };
    }

    private static Map<String, Callable<?>> named(Callable<?> table, Callable<?> list, Callable<?> streams) {
        Map<String, Callable<?>> entrants = new LinkedHashMap<>();
        entrants.put("the query on a table", table);
        entrants.put("the query on a list", list);
        entrants.put("Streams", streams);
        return entrants;
    }

    private static BigDecimal total(List<Purchase> purchases) {
        return purchases.stream()
                .filter(p -> !p.day().isBefore(SINCE))
                .map(MoneyRace::net)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static List<Revenue> byProduct(List<Purchase> purchases) {
        return purchases.stream()
                .collect(groupingBy(
                        Purchase::product,
                        LinkedHashMap::new,
                        reducing(BigDecimal.ZERO, MoneyRace::net, BigDecimal::add)))
                .entrySet()
                .stream()
                .map(entry -> new Revenue(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static BigDecimal net(Purchase p) {
        return p.price().multiply(BigDecimal.ONE.subtract(p.discount()));
    }
}
