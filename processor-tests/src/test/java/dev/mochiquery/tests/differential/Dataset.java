package dev.mochiquery.tests.differential;

import java.util.List;
import java.util.Map;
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
    private static final int PER_QUERY = 6;

    /** Queries share a pool of data, so that DuckDB loads each dataset once. */
    private static final List<Dataset> ALL =
            IntStream.range(0, POOL).mapToObj(Dataset::draw).toList();

    static List<Dataset> forQuery(long seed) {
        return IntStream.range(0, PER_QUERY)
                .mapToObj(n -> ALL.get(Math.floorMod(seed + n, POOL)))
                .toList();
    }

    private static Dataset draw(int id) {
        Dice dice = new Dice(id);
        boolean extreme = id % 3 == 2;
        RandomRows rows = new RandomRows(dice, extreme);
        Map<String, List<Row>> tables = new TreeMap<>();
        for (String table : TABLES) {
            // Some tables are long enough to make hash tables grow and sorts leave their small-input path.
            int most = dice.oneIn(9) ? 0 : dice.oneIn(12) ? 40 : 9;
            tables.put(table, dice.several(most / 3, most, () -> dice.oneIn(12) ? null : rows.next()));
        }
        return new Dataset(id, extreme, tables, rows.next());
    }
}
