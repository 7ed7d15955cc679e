package dev.mochiquery.benchmarks.table;

import dev.mochiquery.MochiTable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A row as an application would declare it, with its money in decimals. */
@MochiTable
public record Purchase(
        long id,
        LocalDate day,
        BigDecimal price,
        BigDecimal discount,
        Channel channel,
        String product,
        String reference) {
    /** Where it was bought. */
    public enum Channel {
        SHOP,
        WEB,
        PHONE
    }

    private static final int PRODUCTS = 100;

    /** Half of the days are in 2024 or later. Rows share the 100 products, and each has a reference of its own. */
    public static List<Purchase> generate(int rows) {
        Random random = new Random(6);
        String[] products = new String[PRODUCTS];
        Arrays.setAll(products, i -> "product-" + i);
        List<Purchase> purchases = new ArrayList<>(rows);
        for (int id = 0; id < rows; id++) {
            purchases.add(new Purchase(
                    id,
                    LocalDate.of(2024, 1, 1).plusDays(random.nextInt(-1_000, 1_000)),
                    BigDecimal.valueOf(random.nextInt(100, 100_000), 2),
                    BigDecimal.valueOf(random.nextInt(11), 2),
                    Channel.values()[random.nextInt(Channel.values().length)],
                    products[random.nextInt(PRODUCTS)],
                    Long.toString(random.nextLong() >>> 1, 36)));
        }
        return purchases;
    }
}
