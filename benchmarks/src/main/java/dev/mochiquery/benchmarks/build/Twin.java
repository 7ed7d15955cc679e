package dev.mochiquery.benchmarks.build;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A query and the same in Streams. Where either has {@code #}, each copy has a number of its own.
 *
 * @param sources the lists that it takes, which are fields of the project's {@code Shop}
 */
record Twin(String result, List<String> sources, String query, String streams) {
    private static final List<String> ORDERS = List.of("orders");
    private static final List<String> WITH_CUSTOMERS = List.of("orders", "customers");

    static final List<Twin> ALL = List.of(
            new Twin(
                    "List<Long>",
                    ORDERS,
                    "from o in orders where o.status == 'OPEN' && o.quantity > # % 7 select o.id",
                    """
                    return orders.stream()
                            .filter(o -> o.status() == Status.OPEN && o.quantity() > # % 7)
                            .map(Order::id)
                            .toList();"""),
            new Twin(
                    "BigDecimal",
                    ORDERS,
                    "from o in orders where o.day >= '2024-01-10' && o.id != # select sum(o.amount)",
                    """
                    LocalDate start = LocalDate.of(2024, 1, 10);
                    return orders.stream()
                            .filter(o -> !o.day().isBefore(start) && o.id() != #)
                            .map(Order::amount)
                            .reduce(BigDecimal.ZERO, BigDecimal::add);"""),
            new Twin(
                    "List<Line>",
                    WITH_CUSTOMERS,
                    "from o in orders join c in customers on o.customerId == c.id where o.id != # select {id: o.id, name: c.name}",
                    """
                    Map<Long, List<Customer>> byId = customers.stream().collect(groupingBy(Customer::id));
                    return orders.stream()
                            .filter(o -> o.id() != #)
                            .flatMap(o -> byId.getOrDefault(o.customerId(), List.of()).stream()
                                    .map(c -> new Line(o.id(), c.name())))
                            .toList();"""),
            new Twin(
                    "List<Total>",
                    List.of("products"),
                    "from p in products where p.id != # group by p.category into g select {name: g.key, total: sum(p.stock)}",
                    """
                    return products.stream()
                            .filter(p -> p.id() != #)
                            .collect(groupingBy(Product::category, LinkedHashMap::new, summingLong(Product::stock)))
                            .entrySet().stream()
                            .map(e -> new Total(e.getKey(), e.getValue()))
                            .toList();"""),
            new Twin(
                    "List<Customer>",
                    List.of("customers"),
                    "from c in customers where c.id != # order by c.city, c.name desc select c",
                    """
                    return customers.stream()
                            .filter(c -> c.id() != #)
                            .sorted(comparing(Customer::city).thenComparing(Customer::name, reverseOrder()))
                            .toList();"""),
            new Twin(
                    "List<Order>",
                    ORDERS,
                    "from o in orders where o.id != # order by o.amount desc limit 10 select o",
                    """
                    return orders.stream()
                            .filter(o -> o.id() != #)
                            .sorted(comparing(Order::amount).reversed())
                            .limit(10)
                            .toList();"""),
            new Twin(
                    "List<String>",
                    List.of("customers"),
                    "from c in customers where c.id != # select distinct c.city",
                    "return customers.stream().filter(c -> c.id() != #).map(Customer::city).distinct().toList();"),
            new Twin(
                    "List<String>",
                    WITH_CUSTOMERS,
                    "from c in customers where !exists(from o in orders where o.customerId == c.id && o.quantity > # % 9) select c.name",
                    """
                    Set<Long> buyers = orders.stream()
                            .filter(o -> o.quantity() > # % 9)
                            .map(Order::customerId)
                            .collect(toSet());
                    return customers.stream().filter(c -> !buyers.contains(c.id())).map(Customer::name).toList();"""),
            new Twin(
                    "List<Total>",
                    WITH_CUSTOMERS,
                    "from o in orders join c in customers on o.customerId == c.id where o.id != # group by c.city into g"
                            + " order by sum(o.quantity) desc limit 3 select {name: g.key, total: sum(o.quantity)}",
                    """
                    Map<Long, List<Customer>> byId = customers.stream().collect(groupingBy(Customer::id));
                    return orders.stream()
                            .filter(o -> o.id() != #)
                            .flatMap(o -> byId.getOrDefault(o.customerId(), List.of()).stream()
                                    .map(c -> Map.entry(c.city(), o.quantity())))
                            .collect(groupingBy(Map.Entry::getKey, LinkedHashMap::new, summingLong(Map.Entry::getValue)))
                            .entrySet().stream()
                            .map(e -> new Total(e.getKey(), e.getValue()))
                            .sorted(comparingLong(Total::total).reversed())
                            .limit(3)
                            .toList();"""),
            new Twin(
                    "List<Long>",
                    List.of("products"),
                    "from p in products where p.stock > avg(from q in products where q.id != # select q.stock) select p.id",
                    """
                    double mean = products.stream()
                            .filter(q -> q.id() != #)
                            .mapToInt(Product::stock)
                            .average()
                            .orElse(Double.NaN);
                    return products.stream().filter(p -> p.stock() > mean).map(Product::id).toList();"""));

    /** Such as {@code List<Order> orders}. */
    String parameters() {
        return sources.stream()
                .map(name -> "List<" + Character.toUpperCase(name.charAt(0)) + name.substring(1, name.length() - 1)
                        + "> " + name)
                .collect(Collectors.joining(", "));
    }
}
