package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.benchmarks.tpch.Answer;
import dev.mochiquery.benchmarks.tpch.DuckDb;
import dev.mochiquery.benchmarks.tpch.JoinOrder;
import dev.mochiquery.benchmarks.tpch.Query;
import dev.mochiquery.benchmarks.tpch.Tables;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Checks and times TPC-H in both join orders, beside DuckDB. Generating the tables is slow, so everything runs in this
 * one JVM: give it {@code -Xms6g -Xmx6g -XX:+AlwaysPreTouch -XX:+UseG1GC} at scale 1.
 */
public final class TpchMain {
    private TpchMain() {}

    public static void main(String[] args) throws Exception {
        TpchOptions options = CommandLine.parseOrExit(() -> TpchOptions.parse(args), TpchOptions.USAGE);
        System.err.println("Generating the tables at scale " + options.scale());
        Tables tables = Tables.generate(options.scale());
        List<TpchReport.Times> rows = new ArrayList<>();
        System.err.println(options.withDuckDb() ? "Loading DuckDB" : "Leaving DuckDB out");
        try (DuckDb duckDb = options.withDuckDb() ? new DuckDb(tables) : null) {
            // Make the tables old and compact now, and not during the first query.
            System.gc();
            for (Query query : options.queries()) {
                rows.add(checkAndTime(query, tables, duckDb, options.runs()));
            }
        }
        System.out.println("\n" + Jvm.description(memory()) + " Scale " + options.scale() + ". Medians of "
                + options.runs() + " runs on one thread.");
        System.out.print(TpchReport.of(rows));
    }

    private static TpchReport.Times checkAndTime(Query query, Tables tables, @Nullable DuckDb duckDb, int runs)
            throws Exception {
        Callable<List<? extends Record>> written = () -> query.run(JoinOrder.WRITTEN, tables);
        Callable<List<? extends Record>> reversed = () -> query.run(JoinOrder.REVERSED, tables);
        List<Callable<?>> contestants = new ArrayList<>(List.of(written, reversed));

        System.err.print(query + ": ");
        Stopwatch.Timed<List<? extends Record>> first = Stopwatch.once(written);
        System.err.print("first call " + Units.time(first.cost().nanos()));
        Answer answer;
        if (duckDb == null) {
            answer = Answer.ofRecords(query, first.result());
        } else {
            Callable<List<List<@Nullable Object>>> sql = duckDb.prepare(query);
            contestants.add(sql);
            answer = Answer.ofValues(query, sql.call());
        }
        check(answer, JoinOrder.WRITTEN, first.result());
        check(answer, JoinOrder.REVERSED, reversed.call());
        System.err.print("; " + answer.rows().size() + " rows agree");

        List<Double> nanos =
                Stopwatch.medians(contestants, runs).stream().map(Cost::nanos).toList();
        System.err.println(nanos.stream().map(Units::time).collect(joining(" / ", "; ", "")));
        Optional<Double> duckDbNanos = duckDb == null ? Optional.empty() : Optional.of(nanos.get(2));
        return new TpchReport.Times(
                query, nanos.get(0), nanos.get(1), duckDbNanos, first.cost().nanos());
    }

    private static void check(Answer answer, JoinOrder order, List<? extends Record> result) {
        answer.differenceFrom(result).ifPresent(difference -> {
            throw new IllegalStateException(answer.query() + ", " + order + ": " + difference);
        });
    }

    private static String memory() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .map(GarbageCollectorMXBean::getName)
                .collect(joining(" and ", Units.whole(Runtime.getRuntime().maxMemory() / 0x1p20) + " MiB under ", ""));
    }
}
