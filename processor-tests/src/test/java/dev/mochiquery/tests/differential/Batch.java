package dev.mochiquery.tests.differential;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Many queries, compiled in one run of javac. */
final class Batch {
    /** Advice that random queries earn honestly. Any other warning is a fault. */
    private static final Set<String> ADVICE = Set.of(
            "nested-loops",
            "unused-parameter",
            "limit-before-distinct",
            "runs-serially",
            "constant-sort-key",
            "truncated-quotient");

    private final Map<Query, Message> rejected = new LinkedHashMap<>();
    private final Build build;

    private Batch(Build build) {
        this.build = build;
    }

    /** Compiles the queries. Those that draw a message are set aside, so that the others still run. */
    static Batch compile(List<Query> queries, boolean optimise) {
        return compile(queries, optimise, Query::source);
    }

    static Batch compileInParallel(List<Query> queries) {
        return compile(queries, true, Query::parallelSource);
    }

    static Batch compileOnStreams(List<Query> queries) {
        return compile(queries, true, Query::streamSource);
    }

    static Batch compileOnFiles(List<Query> queries) {
        return compile(queries, true, Query::fileSource);
    }

    static Batch compileOnTables(List<Query> queries) {
        return compile(queries, true, query -> TableQuery.draw(query).source(), Layout.sources());
    }

    static Batch compileOnSpark(List<Query> queries) {
        return compile(queries, true, query -> SparkQuery.draw(query).source(), SparkQuery.SOURCES);
    }

    private static Batch compile(List<Query> queries, boolean optimise, Function<Query, String> source) {
        return compile(queries, optimise, source, Map.of());
    }

    private static Batch compile(
            List<Query> queries, boolean optimise, Function<Query, String> source, Map<String, String> shared) {
        Map<Query, Message> rejected = new LinkedHashMap<>();
        while (true) {
            Map<String, String> sources = new TreeMap<>(shared);
            // javac refuses to run without a source.
            sources.put("generated.Empty", "package generated; class Empty {}");
            queries.stream()
                    .filter(query -> !rejected.containsKey(query))
                    .forEach(query -> sources.put(query.interfaceName(), source.apply(query)));
            Build build = new Javac()
                    .withOptions("-Amochi.optimise=" + optimise, "-Xlint:-processing")
                    .compile(sources);
            build.problems().stream()
                    .filter(message -> !ADVICE.contains(message.code()))
                    .forEach(message -> rejected.putIfAbsent(blame(message, queries), message));
            if (build.succeeded()) {
                Batch batch = new Batch(build);
                batch.rejected.putAll(rejected);
                return batch;
            }
        }
    }

    /** The same queries, with their generated code edited. */
    Batch edit(List<Query> queries, UnaryOperator<String> edit) {
        Map<String, String> sources = new TreeMap<>();
        for (Query query : queries) {
            String implementation = query.interfaceName() + "Impl";
            sources.put(query.interfaceName(), query.source().replace(query.annotation(), ""));
            sources.put(implementation, edit.apply(build.generatedSource(implementation)));
        }
        return new Batch(new Javac().compile(sources));
    }

    Build build() {
        return build;
    }

    Optional<Message> rejection(Query query) {
        return Optional.ofNullable(rejected.get(query));
    }

    Outcome run(Query query, Dataset data) {
        return run(query, query.arguments(data));
    }

    Outcome run(Query query, Object[] arguments) {
        return run(query, arguments, result -> result instanceof Stream<?> stream ? stream.toList() : (List<?>) result);
    }

    Outcome run(Query query, Object[] arguments, Function<Object, List<?>> rowsOf) {
        try {
            Object result = build.call(query.interfaceName() + "Impl", "run", arguments);
            return Outcome.of(rowsOf.apply(result).stream().map(Batch::values).toList());
        } catch (Throwable thrown) {
            return Outcome.threw(thrown);
        }
    }

    private static List<Object> values(Object row) {
        return row instanceof Map<?, ?> fields ? new ArrayList<>(fields.values()) : Collections.singletonList(row);
    }

    private static Query blame(Message message, List<Query> queries) {
        String className = message.file().replace('/', '.').replaceFirst("(Impl)?\\.java$", "");
        return queries.stream()
                .filter(query -> className.endsWith(query.interfaceName()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No query explains " + message));
    }
}
