package dev.mochiquery.sample;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingInt;
import static java.util.stream.Collectors.summarizingLong;
import static java.util.stream.Collectors.toMap;

import dev.mochiquery.sample.Reports.CustomerSpend;
import dev.mochiquery.sample.Reports.OpenOrder;
import dev.mochiquery.sample.Reports.ProductReturns;
import dev.mochiquery.sample.Reports.RegionSales;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The same reports with Streams, for comparison. They use what a programmer knows and the queries do not say: ids and
 * product names are unique and every order has its customer and product, so names are looked up last, for few rows.
 */
final class StreamsReports implements Reports {
    @Override
    public List<RegionSales> salesByRegion(List<Order> orders, List<Customer> customers, LocalDate since) {
        Function<Long, Region> regionOf = lookup(customers, Customer::id, Customer::region);
        return orders.stream()
                .filter(o -> o.status() == Status.DELIVERED && !o.day().isBefore(since))
                .collect(groupingBy(
                        o -> regionOf.apply(o.customerId()),
                        () -> new EnumMap<>(Region.class),
                        summarizingLong(Order::cents)))
                .entrySet()
                .stream()
                .map(e -> new RegionSales(
                        e.getKey(), e.getValue().getCount(), e.getValue().getSum()))
                .sorted(comparingLong(RegionSales::cents).reversed().thenComparing(RegionSales::region))
                .toList();
    }

    @Override
    public List<CustomerSpend> bestCustomers(List<Order> orders, List<Customer> customers, int n) {
        record Spend(long id, long orders, long cents) {}
        Function<Long, String> nameOf = lookup(customers, Customer::id, Customer::name);
        return orders.stream()
                .filter(o -> o.status() == Status.DELIVERED)
                .collect(groupingBy(Order::customerId, summarizingLong(Order::cents)))
                .entrySet()
                .stream()
                .map(e -> new Spend(
                        e.getKey(), e.getValue().getCount(), e.getValue().getSum()))
                .sorted(comparingLong(Spend::cents).reversed().thenComparingLong(Spend::id))
                .limit(n)
                .map(s -> new CustomerSpend(s.id(), nameOf.apply(s.id()), s.orders(), s.cents()))
                .toList();
    }

    @Override
    public List<ProductReturns> mostReturned(List<Order> orders, List<Product> products, int n) {
        Function<Long, String> nameOf = lookup(products, Product::id, Product::name);
        return orders.stream()
                .collect(groupingBy(Order::productId, summarizingInt(o -> o.status() == Status.RETURNED ? 1 : 0)))
                .entrySet()
                .stream()
                .map(e -> {
                    long ordered = e.getValue().getCount();
                    long returned = e.getValue().getSum();
                    return new ProductReturns(nameOf.apply(e.getKey()), ordered, returned, 100.0 * returned / ordered);
                })
                .sorted(comparingDouble(ProductReturns::percent).reversed().thenComparing(ProductReturns::product))
                .limit(n)
                .toList();
    }

    @Override
    public List<OpenOrder> largestOpenOrders(List<Order> orders, List<Customer> customers, int n) {
        Function<Long, String> nameOf = lookup(customers, Customer::id, Customer::name);
        return orders.stream()
                .filter(o -> o.status() == Status.OPEN)
                .sorted(comparingLong(Order::cents).reversed())
                .limit(n)
                .map(o -> new OpenOrder(o.id(), o.day(), nameOf.apply(o.customerId()), o.cents()))
                .toList();
    }

    private static <T, V> Function<Long, V> lookup(List<T> rows, Function<T, Long> id, Function<T, V> value) {
        Map<Long, V> byId = rows.stream().collect(toMap(id, value));
        return key -> Objects.requireNonNull(byId.get(key));
    }
}
