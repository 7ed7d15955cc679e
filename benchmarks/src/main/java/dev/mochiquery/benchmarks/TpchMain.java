package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.benchmarks.tpch.Answer;
import dev.mochiquery.benchmarks.tpch.DuckDb;
import dev.mochiquery.benchmarks.tpch.Engine;
import dev.mochiquery.benchmarks.tpch.Layout;
import dev.mochiquery.benchmarks.tpch.Query;
import dev.mochiquery.benchmarks.tpch.Tables;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Checks and times TPC-H on lists and on columnar tables, beside DuckDB. Generating the rows is slow, so everything runs
 * in this one JVM: give it {@code -Xms6g -Xmx6g -XX:+AlwaysPreTouch -XX:+UseG1GC} at scale 1.
 */
public final class TpchMain {
    private final TpchOptions options;
    private final Map<Layout, Engine> engines = new EnumMap<>(Layout.class);
    private final @Nullable DuckDb duckDb;

    /** The lists are garbage after this, unless a chosen layout reads them. */
    private TpchMain(TpchOptions options) throws SQLException {
        this.options = options;
        System.err.println("Generating the rows at scale " + options.scale());
        Tables lists = Tables.generate(options.scale());
        for (Layout layout : options.layouts()) {
            // Or a build would pay for moving the rows that were just made.
            System.gc();
            engines.put(
                    layout,
                    layout.load(
                            lists,
                            (table, nanos) ->
                                    System.out.println("- " + table + " was built in " + Units.time((double) nanos))));
        }
        System.err.println(options.withDuckDb() ? "Loading DuckDB" : "Leaving DuckDB out");
        duckDb = options.withDuckDb() ? new DuckDb(lists) : null;
    }

    public static void main(String[] args) throws Exception {
        new TpchMain(CommandLine.parseOrExit(() -> TpchOptions.parse(args), TpchOptions.USAGE)).run();
    }

    private void run() throws Exception {
        // Make the data old and compact now, and not during the first query.
        System.gc();
        System.out.println("\n" + Jvm.description(memory()) + " Scale " + options.scale() + ". Medians of "
                + options.runs() + " runs.");
        System.out.println(
                "A ratio is of times: above 1, the second is faster. A first call finds the runtime as earlier queries left it.");
        try (duckDb) {
            for (int threads : options.threads()) {
                List<TpchReport.Times> rows = new ArrayList<>();
                for (Query query : options.queries()) {
                    rows.add(checkAndTime(query, threads));
                }
                System.out.print("\n### Threads: " + threads + "\n\n" + TpchReport.of(rows));
            }
        }
    }

    private TpchReport.Times checkAndTime(Query query, int threads) throws Exception {
        System.err.print(query + ": ");
        List<Layout> layouts = options.layoutsOn(threads);
        List<Callable<?>> contestants = new ArrayList<>();
        List<Stopwatch.Timed<List<? extends Record>>> firstCalls = new ArrayList<>();
        for (Layout layout : layouts) {
            Engine engine = Objects.requireNonNull(engines.get(layout));
            Callable<List<? extends Record>> call = () -> engine.run(query, threads > 1);
            contestants.add(call);
            firstCalls.add(Stopwatch.once(call));
        }
        Answer answer;
        if (duckDb == null) {
            answer = Answer.ofRecords(query, firstCalls.get(0).result());
        } else {
            duckDb.useThreads(threads);
            Callable<List<List<@Nullable Object>>> sql = duckDb.prepare(query);
            contestants.add(sql);
            answer = Answer.ofValues(query, sql.call());
        }
        for (int i = 0; i < layouts.size(); i++) {
            check(answer, layouts.get(i), firstCalls.get(i).result());
        }
        System.err.print(answer.rows().size() + " rows agree");

        List<Double> nanos = Stopwatch.medians(contestants, options.runs()).stream()
                .map(Cost::nanos)
                .toList();
        System.err.println(nanos.stream().map(Units::time).collect(joining(" / ", "; ", "")));
        Map<Layout, TpchReport.Timing> ours = new EnumMap<>(Layout.class);
        for (int i = 0; i < layouts.size(); i++) {
            ours.put(
                    layouts.get(i),
                    new TpchReport.Timing(nanos.get(i), firstCalls.get(i).cost().nanos()));
        }
        return new TpchReport.Times(
                query, ours, duckDb == null ? Optional.empty() : Optional.of(nanos.get(layouts.size())));
    }

    private static void check(Answer answer, Layout layout, List<? extends Record> result) {
        answer.differenceFrom(result).ifPresent(difference -> {
            throw new IllegalStateException(answer.query() + ", " + layout.title() + ": " + difference);
        });
    }

    private static String memory() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .map(GarbageCollectorMXBean::getName)
                .collect(joining(" and ", Units.whole(Runtime.getRuntime().maxMemory() / 0x1p20) + " MiB under ", ""));
    }
}
