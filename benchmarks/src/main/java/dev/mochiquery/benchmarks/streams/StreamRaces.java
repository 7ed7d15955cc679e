package dev.mochiquery.benchmarks.streams;

import dev.mochiquery.benchmarks.streams.StreamQueries.Account;
import dev.mochiquery.benchmarks.streams.StreamQueries.ShopTotal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/**
 * Each query, and what someone who knows Reactor would write in its place. Events come one a millisecond, in order and
 * with no gaps, which the peers' windows rely on and the queries do not.
 */
public final class StreamRaces {
    public static final Map<String, Function<StreamRaces, StreamRace>> ALL = new TreeMap<>(Map.of(
            "sum", StreamRaces::sum,
            "rows", StreamRaces::rows,
            "window-sum", StreamRaces::windowSum,
            "window-group", StreamRaces::windowGroup,
            "list-join", StreamRaces::listJoin,
            "window-join", StreamRaces::windowJoin));

    private static final StreamQueries QUERIES = new StreamQueriesImpl();
    private static final int SHOPS = 100;
    private static final int ACCOUNTS = 1000;

    private final Random random = new Random(1);
    private final List<Account> accounts =
            random.longs(ACCOUNTS).mapToObj(id -> new Account(id, id & 0xffff)).toList();
    private final List<Payment> list;
    private final Flux<Payment> payments;
    private final Flux<Payment> refunds;

    public StreamRaces(int events, boolean isUnfused) {
        list = draw(events);
        payments = stream(list, isUnfused);
        refunds = stream(draw(events), isUnfused);
    }

    private List<Payment> draw(int events) {
        List<Payment> drawn = new ArrayList<>(events);
        for (int at = 0; at < events; at++) {
            drawn.add(new Payment(
                    at,
                    random.nextInt(SHOPS),
                    accounts.get(random.nextInt(ACCOUNTS)).id(),
                    random.nextInt(10_000)));
        }
        return drawn;
    }

    private static Flux<Payment> stream(List<Payment> events, boolean isUnfused) {
        return isUnfused ? Flux.fromIterable(events).hide() : Flux.fromIterable(events);
    }

    private StreamRace sum() {
        return StreamRace.of("Filter, map and sum", () -> QUERIES.sum(payments).block())
                .beside("Reactor", () -> filterAndMap().reduce(0L, Long::sum).block())
                .beside("the list query", () -> QUERIES.sumOfList(list));
    }

    private StreamRace rows() {
        return StreamRace.of("Filter and map", () -> digest(QUERIES.rows(payments)))
                .beside("Reactor", () -> digest(filterAndMap()));
    }

    private Flux<Long> filterAndMap() {
        return payments.filter(payment -> payment.shop() < 50).map(payment -> payment.amount() * 2);
    }

    private StreamRace windowSum() {
        return StreamRace.of("Sum of each 100", () -> digest(QUERIES.windowSums(payments)))
                .beside(
                        "Reactor's buffer and a loop",
                        () -> digest(payments.buffer(100).map(StreamRaces::total)))
                .beside(
                        "window and reduce",
                        () -> digest(payments.window(100)
                                .concatMap(window -> window.reduce(0L, (sum, payment) -> sum + payment.amount()))));
    }

    private static long total(List<Payment> window) {
        long total = 0;
        for (Payment payment : window) {
            total += payment.amount();
        }
        return total;
    }

    private StreamRace windowGroup() {
        return StreamRace.of("Group within each second", () -> digest(QUERIES.shopTotals(payments)))
                .beside(
                        "Reactor's buffer and a map",
                        () -> digest(seconds(payments).concatMapIterable(StreamRaces::shopTotals)));
    }

    /** Cuts where the second changes, without boxing it. */
    private static Flux<List<Payment>> seconds(Flux<Payment> events) {
        return Flux.defer(() -> {
            long[] end = {1000};
            return events.bufferUntil(
                    payment -> {
                        if (payment.at() < end[0]) {
                            return false;
                        }
                        end[0] = (payment.at() / 1000 + 1) * 1000;
                        return true;
                    },
                    true);
        });
    }

    private static List<ShopTotal> shopTotals(List<Payment> window) {
        Map<Integer, long[]> byShop = new LinkedHashMap<>();
        for (Payment payment : window) {
            long[] countAndTotal = byShop.computeIfAbsent(payment.shop(), shop -> new long[2]);
            countAndTotal[0]++;
            countAndTotal[1] += payment.amount();
        }
        List<ShopTotal> totals = new ArrayList<>(byShop.size());
        byShop.forEach((shop, countAndTotal) -> totals.add(new ShopTotal(shop, countAndTotal[0], countAndTotal[1])));
        return totals;
    }

    private StreamRace listJoin() {
        return StreamRace.of("Join a list of 1,000", () -> digest(QUERIES.headroom(payments, accounts)))
                .beside("Reactor and a map of unique keys", () -> {
                    Map<Long, Account> byId = new HashMap<>(2 * ACCOUNTS);
                    accounts.forEach(account -> byId.put(account.id(), account));
                    return digest(payments.<Long>handle((payment, sink) -> {
                        Account account = byId.get(payment.account());
                        if (account != null) {
                            sink.next(account.limit() - payment.amount());
                        }
                    }));
                });
    }

    private StreamRace windowJoin() {
        return StreamRace.of("Join two streams within each second", () -> digest(QUERIES.refunded(payments, refunds)))
                .beside(
                        "Reactor's buffer, zip and a map",
                        () -> digest(Flux.zip(seconds(payments), seconds(refunds), StreamRaces::refunded)
                                .concatMapIterable(rows -> rows)));
    }

    private static List<Long> refunded(List<Payment> paid, List<Payment> returned) {
        Map<Long, List<Payment>> byAccount = new HashMap<>(2 * returned.size());
        for (Payment refund : returned) {
            byAccount
                    .computeIfAbsent(refund.account(), account -> new ArrayList<>(2))
                    .add(refund);
        }
        List<Long> rows = new ArrayList<>(paid.size());
        for (Payment payment : paid) {
            List<Payment> matches = byAccount.get(payment.account());
            if (matches != null) {
                for (Payment refund : matches) {
                    rows.add(payment.amount() - refund.amount());
                }
            }
        }
        return rows;
    }

    /** The number of rows, and a hash of them in order. To collect them would cost more than some queries do. */
    private static List<Long> digest(Flux<?> rows) {
        long[] digest = Objects.requireNonNull(rows.collect(() -> new long[2], (countAndHash, row) -> {
                    countAndHash[0]++;
                    countAndHash[1] = 31 * countAndHash[1] + row.hashCode();
                })
                .block());
        return List.of(digest[0], digest[1]);
    }
}
