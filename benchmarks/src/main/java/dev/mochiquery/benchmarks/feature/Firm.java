package dev.mochiquery.benchmarks.feature;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** All the inputs, from a fixed seed. A query's parameters are the components that its text names. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Firm(
        List<Trip> trips,
        Trip[] tripArray,
        TripTable tripTable,
        List<Rider> riders,
        List<City> cities,
        List<Event> events,
        List<Band> bands,
        List<Rate> rates,
        List<Long> wanted,
        long[] readings,
        LocalDate since) {
    public record Rider(long id, String name) {}

    public record City(String name, String country) {}

    /** No two share a city and a day. */
    public record Event(String city, LocalDate day, String title) {}

    public record Band(long low, long high, String label) {}

    public record Rate(LocalDate day, long tax) {}

    private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 1);
    private static final int DAYS = 730;
    private static final int LONGEST_TRIP = 3_600;
    private static final List<Trip.Kind> KINDS = List.of(Trip.Kind.values());
    private static final List<String> NOTES =
            List.of("driver was late", "luggage", "child seat", "paid in cash", "rider was late", "toll road");

    /** The other inputs grow with the trips, up to their natural sizes. Some riders have no trip, and some trips no rider. */
    public static Firm withTrips(int count) {
        Random random = new Random(11);
        int riderCount = Math.max(5, count / 10);
        long[] riderIds = random.longs(riderCount + riderCount / 4).toArray();
        List<Rider> riders = IntStream.range(0, riderCount)
                .mapToObj(i -> new Rider(riderIds[i], "rider " + i))
                .toList();
        List<City> cities = IntStream.range(0, between(3, count / 20, 200))
                .mapToObj(i -> new City("city " + Integer.toString(random.nextInt(1 << 30), 36), "country " + i % 12))
                .toList();
        List<Trip> trips = new ArrayList<>(count);
        for (int id = 0; id < count; id++) {
            trips.add(new Trip(
                    id,
                    riderIds[random.nextInt(riderCount / 8, riderIds.length)],
                    cities.get(random.nextInt(cities.size())).name(),
                    KINDS.get(random.nextInt(KINDS.size())),
                    FIRST_DAY.plusDays(random.nextInt(DAYS)),
                    BigDecimal.valueOf(random.nextInt(300, 20_000), 2),
                    random.nextInt(LONGEST_TRIP),
                    random.nextInt(1, 200) / 4.0,
                    random.nextInt(3) == 0 ? NOTES.get(random.nextInt(NOTES.size())) : null));
        }
        return new Firm(
                trips,
                trips.toArray(Trip[]::new),
                TripTable.of(trips),
                riders,
                cities,
                trips.stream()
                        .limit(between(3, count / 20, 20_000))
                        .map(trip -> new Event(trip.city(), trip.day(), "fair in " + trip.city()))
                        .distinct()
                        .toList(),
                bands(between(3, count / 20, 60)),
                rates(between(3, count / 20, 100)),
                riders.stream()
                        .limit(Math.max(2, riderCount / 10))
                        .map(Rider::id)
                        .toList(),
                trips.stream().mapToLong(Trip::seconds).toArray(),
                FIRST_DAY.plusDays(DAYS / 2));
    }

    private static int between(int least, int value, int most) {
        return Math.max(least, Math.min(value, most));
    }

    private static List<Band> bands(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Band(i * LONGEST_TRIP / count, (i + 1) * LONGEST_TRIP / count, "band " + i))
                .toList();
    }

    private static List<Rate> rates(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Rate(FIRST_DAY.plusDays((long) i * DAYS / count), 15 + i % 7))
                .toList();
    }
}
