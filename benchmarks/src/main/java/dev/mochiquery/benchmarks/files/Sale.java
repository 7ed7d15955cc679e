package dev.mochiquery.benchmarks.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A row of ten columns. */
public record Sale(
        long id,
        long customer,
        int quantity,
        int store,
        double price,
        double weight,
        boolean paid,
        String country,
        String product,
        String note) {
    private static final List<String> COUNTRIES = List.of("VN", "US", "DE", "FR", "JP", "BR", "IN", "GB");

    /** Three of the columns. */
    public record Part(long customer, double price, String country) {}

    public Part part() {
        return new Part(customer, price, country);
    }

    /** Prices have two decimals and weights up to 17 digits. In CSV, one note in ten needs quotes. */
    public static List<Sale> generate(int rows) {
        Random random = new Random(4);
        List<Sale> sales = new ArrayList<>(rows);
        for (int id = 0; id < rows; id++) {
            String word = Long.toString(random.nextLong() >>> 1, 36);
            sales.add(new Sale(
                    id,
                    random.nextInt(1_000_000_000),
                    1 + random.nextInt(50),
                    random.nextInt(1_000),
                    random.nextInt(100_000) / 100.0,
                    random.nextDouble() * 100,
                    random.nextBoolean(),
                    COUNTRIES.get(random.nextInt(COUNTRIES.size())),
                    "product-" + random.nextInt(10_000),
                    id % 10 == 0 ? "say \"" + word + "\", twice" : word));
        }
        return sales;
    }
}
