package dev.mochiquery.tests.differential;

import dev.mochiquery.tests.harness.Message;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs compiled queries, and keeps the score. */
final class Referee {
    /** DuckDB may meet an error that the written order avoids, and lacks some correlated joins. */
    private static final Pattern EXCUSED =
            Pattern.compile("(Out of Range|Conversion|Not implemented) Error|Division by zero");

    private final DuckDb duckDb;
    private final List<String> faults = new ArrayList<>();
    private int queries;
    private int comparedWithDuckDb;

    Referee(DuckDb duckDb) {
        this.duckDb = duckDb;
    }

    void judge(Query query, Batch optimised, Batch written) throws SQLException {
        queries++;
        Optional<Message> rejection = optimised.rejection(query).or(() -> written.rejection(query));
        if (rejection.isPresent()) {
            faults.add("Does not compile cleanly, " + query + "\n  " + rejection.get());
            return;
        }
        // DuckDB takes far longer than either plan, so it gets only the data that gave the most rows.
        Dataset richest = null;
        Outcome richestOutcome = null;
        for (Dataset data : Dataset.forQuery(query.seed(), query.scans())) {
            Outcome actual = optimised.run(query, data);
            Outcome expected = written.run(query, data);
            if (actual.crashed() || expected.crashed() || (!expected.failed() && !actual.sameAs(expected))) {
                report("Differs from the written order", query, data, actual, expected);
                return;
            }
            if (!expected.failed()
                    && query.agreesWithSqlOn(data)
                    && (richest == null
                            || actual.rows().size() > richestOutcome.rows().size())) {
                richest = data;
                richestOutcome = actual;
            }
        }
        if (richest != null) {
            compareWithDuckDb(query, richest, richestOutcome);
        }
    }

    List<String> faults() {
        return List.copyOf(faults);
    }

    int comparedWithDuckDb() {
        return comparedWithDuckDb;
    }

    String summary() {
        return "%s queries, %s compared with DuckDB, %s faults".formatted(queries, comparedWithDuckDb, faults.size());
    }

    private void compareWithDuckDb(Query query, Dataset data, Outcome actual) throws SQLException {
        Outcome expected = duckDb.run(query.table(), data);
        if (expected.failed() && EXCUSED.matcher(expected.toString()).find()) {
            return;
        }
        comparedWithDuckDb++;
        if (expected.failed() || !actual.sameAsSql(expected)) {
            report("Differs from DuckDB", query, data, actual, expected);
        }
    }

    private void report(String fault, Query query, Dataset data, Outcome actual, Outcome expected) {
        faults.add(
                "%s, %s\n  optimised: %s\n  expected:  %s\n  data: %s".formatted(fault, query, actual, expected, data));
    }
}
