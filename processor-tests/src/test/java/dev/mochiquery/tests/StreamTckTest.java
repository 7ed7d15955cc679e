package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.stream.Tck;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.util.List;
import java.util.concurrent.Flow;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;
import org.reactivestreams.FlowAdapters;
import reactor.core.publisher.Flux;

/** Generated queries obey the Reactive Streams rules. */
class StreamTckTest {
    private static final String QUERIES = """
        package tck;

        import dev.mochiquery.MochiQuery;
        import java.util.List;
        import java.util.concurrent.Flow;
        import reactor.core.publisher.Flux;

        public interface Rules {
            @MochiQuery("from n in numbers where n >= 0 select n * 2")
            Flow.Publisher<Long> rows(Flow.Publisher<Long> numbers);

            @MochiQuery("from n in numbers window 1s by n * 1000 into w select sum(w)")
            Flux<Long> windows(Flux<Long> numbers);

            @MochiQuery("from n in numbers join d in digits on n % 2 == d select n + d")
            Flow.Publisher<Long> listJoin(Flux<Long> numbers, List<Long> digits);

            @MochiQuery("from a in one window 1s by a * 1000 join b in other window 1s by b * 1000 on a == b select a + b")
            Flow.Publisher<Long> windowJoin(Flux<Long> one, Flux<Long> other);
        }
        """;

    private final Build build = new Javac().compile("tck.Rules", QUERIES);

    @TestFactory
    List<DynamicContainer> obeyTheRules() {
        assertThat(build.problems()).isEmpty();
        return List.of(
                Tck.verify("row by row", source -> call("rows", FlowAdapters.toFlowPublisher(source))),
                Tck.verify("windows", source -> call("windows", source)),
                Tck.verify("join to a list", source -> call("listJoin", source, List.of(0L, 1L))),
                Tck.verify("windowed join", source -> call("windowJoin", source, source)));
    }

    private Flow.Publisher<?> call(String query, Object... arguments) {
        try {
            Object result = build.call("tck.RulesImpl", query, arguments);
            return result instanceof Flux<?> flux ? FlowAdapters.toFlowPublisher(flux) : (Flow.Publisher<?>) result;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
