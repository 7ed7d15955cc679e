package dev.mochiquery.sample;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up two years of trade. The seed is fixed, so every run reports on the same shop. */
final class ShopGenerator {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final LocalDate LAST_DAY = LocalDate.of(2025, 12, 31);
    private static final LocalDate OLDEST_OPEN_DAY = LAST_DAY.minusWeeks(2);
    private static final int ORDERS_PER_CUSTOMER = 20;

    private static final List<String> FIRST_NAMES = words(
            "Ada Amir Bao Carla Dev Elena Femi Grace Hana Ivan Jonas Kofi Linh Mateo Nora Omar Priya Rosa Sam Yuki");
    private static final List<String> LAST_NAMES = words(
            "Adams Berg Costa Diaz Evans Fischer Garcia Haddad Ito Jones Kim Lopez Meyer Nguyen Okafor Patel Rossi Silva");
    private static final List<String> MATERIALS = words("Ash Bamboo Birch Cherry Maple Oak Pine Steel Teak Walnut");
    private static final List<String> ITEMS =
            words("bench bookcase cabinet chair desk dresser lamp mirror shelf stool table tray");

    private final Random random = new Random(1);

    private ShopGenerator() {}

    static Shop withOrders(int orderCount) {
        ShopGenerator generator = new ShopGenerator();
        List<Customer> customers = generator.customers(Math.max(1, orderCount / ORDERS_PER_CUSTOMER));
        List<Product> products = generator.products();
        return new Shop(customers, products, generator.orders(orderCount, customers, products));
    }

    private List<Customer> customers(int count) {
        List<Region> regions = List.of(Region.values());
        List<Customer> customers = new ArrayList<>(count);
        for (int id = 1; id <= count; id++) {
            customers.add(new Customer(id, any(FIRST_NAMES) + " " + any(LAST_NAMES), favouringFirst(regions)));
        }
        return customers;
    }

    private List<Product> products() {
        List<Product> products = new ArrayList<>();
        for (String material : MATERIALS) {
            for (String item : ITEMS) {
                long priceCents = random.nextLong(15, 400) * 100 + 99;
                products.add(new Product(products.size() + 1L, material + " " + item, priceCents));
            }
        }
        return products;
    }

    private List<Order> orders(int count, List<Customer> customers, List<Product> products) {
        List<LocalDate> days = FIRST_DAY.datesUntil(LAST_DAY.plusDays(1)).toList();
        double[] returnRates = random.doubles(products.size(), 0.01, 0.12).toArray();
        List<Order> orders = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            LocalDate day = days.get((int) ((long) i * days.size() / count));
            int productIndex = random.nextInt(products.size());
            Product product = products.get(productIndex);
            Status status = status(day, returnRates[productIndex]);
            orders.add(new Order(i + 1L, favouringFirst(customers).id(), product.id(), day, status, total(product)));
        }
        return orders;
    }

    private Status status(LocalDate day, double returnRate) {
        if (random.nextDouble() < 0.03) {
            return Status.CANCELLED;
        }
        if (!day.isBefore(OLDEST_OPEN_DAY) && random.nextBoolean()) {
            return Status.OPEN;
        }
        return random.nextDouble() < returnRate ? Status.RETURNED : Status.DELIVERED;
    }

    /** Most orders are for one item and a few are for many. */
    private long total(Product product) {
        long quantity = 1 + (long) random.nextExponential();
        return quantity * product.priceCents();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> T favouringFirst(List<T> choices) {
        return choices.get(Math.min(random.nextInt(choices.size()), random.nextInt(choices.size())));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
