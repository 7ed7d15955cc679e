package dev.mochiquery.benchmarks.data;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Every input, from fixed seeds. A branch predictor learns a small input that is read again and again, so all
 * contestants must be given the very same one.
 */
public final class Inputs {
    private static final int CATEGORIES = 100;
    private static final int BUCKETS = 100;
    private static final int FEWEST_KEYS = 4;

    private Inputs() {}

    /** A tenth of the rows, but enough that the smallest input still has keys to tell apart. */
    public static int keysFor(int rows) {
        return Math.max(FEWEST_KEYS, rows / 10);
    }

    /** Rows with k in 1..200, 100 categories (shared instances), 100 buckets, and {@link #keysFor} sparse accounts. */
    public static List<Fact> facts(int rows) {
        Random random = new Random(1);
        long[] accounts = sparseIds(keysFor(rows), random);
        String[] categories = new String[CATEGORIES];
        Arrays.setAll(categories, i -> "category-" + Integer.toString(random.nextInt(Integer.MAX_VALUE), 36));
        List<Fact> facts = new ArrayList<>(rows);
        for (int id = 0; id < rows; id++) {
            String category = categories[random.nextInt(CATEGORIES)];
            long k = 1L + random.nextInt(200);
            long amount = random.nextInt(10_000);
            double score = random.nextDouble() * 2000 - 1000;
            long account = accounts[random.nextInt(accounts.length)];
            facts.add(new Fact(id, k, amount, score, category, account, random.nextInt(BUCKETS)));
        }
        return facts;
    }

    /** Customer ids are 1, 2, 3 and so on. */
    public static JoinInput denseJoin(int orderCount, int customerCount) {
        return join(orderCount, LongStream.rangeClosed(1, customerCount).toArray(), new Random(3));
    }

    /** Customer ids are any longs. */
    public static JoinInput sparseJoin(int orderCount, int customerCount) {
        Random random = new Random(3);
        return join(orderCount, sparseIds(customerCount, random), random);
    }

    private static long[] sparseIds(int count, Random random) {
        return random.longs(count).toArray();
    }

    /** The orders are shared evenly among the customers, and both sides are in random order. */
    private static JoinInput join(int orderCount, long[] customerIds, Random random) {
        LongArrays.shuffle(customerIds, random);
        List<Customer> customers = new ArrayList<>(customerIds.length);
        for (int i = 0; i < customerIds.length; i++) {
            customers.add(new Customer(customerIds[i], "customer-" + i, random.nextInt(5)));
        }
        long[] references = new long[orderCount];
        Arrays.setAll(references, i -> customerIds[i % customerIds.length]);
        LongArrays.shuffle(references, random);
        List<Order> orders = new ArrayList<>(orderCount);
        for (int i = 0; i < orderCount; i++) {
            orders.add(new Order(i, references[i], random.nextInt(10_000)));
        }
        return new JoinInput(orders, customers);
    }
}
