package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The arguments of one call.
 *
 * @param parameter the query's {@code p}, which supplies values that are not tied to a row
 */
record Dataset(int id, boolean extreme, Map<String, List<Row>> tables, Row parameter) {
    static final List<String> TABLES = List.of("xs", "ys", "zs");

    private static final int POOL = 48;
    private static final int PER_QUERY = 8;
    private static final int SHORT = 9;
    private static final int LONG = 48;
    private static final int MOST_LONG_SCANS = 3;

    /** Queries share a pool of data, so that DuckDB loads each dataset once. */
    private static final List<Dataset> ALL =
            IntStream.range(0, POOL).mapToObj(Dataset::draw).toList();

    /** The written order takes time exponential in the number of scans, so only a few of them get long tables. */
    static List<Dataset> forQuery(long seed, int scans) {
        return IntStream.range(0, POOL)
                .mapToObj(n -> ALL.get(Math.floorMod(seed + n, POOL)))
                .filter(data -> scans <= MOST_LONG_SCANS
                        || data.tables.values().stream().allMatch(rows -> rows.size() <= SHORT))
                .limit(PER_QUERY)
                .toList();
    }

    /** A file has no place for a row that is none. */
    Dataset withoutNoneRows() {
        Map<String, List<Row>> present = new TreeMap<>(tables);
        present.replaceAll(
                (name, rows) -> rows.stream().filter(Objects::nonNull).toList());
        return new Dataset(id, extreme, present, parameter);
    }

    Dataset shuffled(int seed) {
        Random random = new Random(seed);
        Map<String, List<Row>> shuffled = new TreeMap<>(tables);
        shuffled.replaceAll((name, rows) -> new ArrayList<>(rows));
        shuffled.values().forEach(rows -> Collections.shuffle(rows, random));
        return new Dataset(id, extreme, shuffled, parameter);
    }

    private static Dataset draw(int id) {
        Dice dice = new Dice(id);
        boolean extreme = id % 3 == 2;
        boolean isLong = id % 4 == 1;
        RandomRows rows = new RandomRows(dice, extreme, isLong);
        Map<String, List<Row>> tables = new TreeMap<>();
        for (String table : TABLES) {
            // Long tables make hash tables grow, and take sorts and range indexes off their small-input paths.
            int most = isLong && !dice.oneIn(5) ? LONG : dice.oneIn(9) ? 0 : SHORT;
            tables.put(table, dice.several(most / 2, most, () -> dice.oneIn(12) ? null : rows.next()));
        }
        return new Dataset(id, extreme, tables, rows.next());
    }
}
