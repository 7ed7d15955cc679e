package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

/** The option that limits the events in open windows. */
class MaxBufferedTest {
    private static final String QUERIES = """
            package held;

            import dev.mochiquery.MochiQuery;
            import reactor.core.publisher.Flux;

            public interface Windows {
                @MochiQuery("from n in numbers window 100 into w select median(w) ?? 0.0")
                Flux<Double> medians(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 into w select count(w)")
                Flux<Long> counts(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 where n > 18 order by -n select n")
                Flux<Long> few(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 select distinct n % 2")
                Flux<Long> parities(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 into w select count_distinct(n / 4)")
                Flux<Long> quarters(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 group by n / 4 into g having g.key == 1 select count(g)")
                Flux<Long> keys(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 order by -n offset 4 limit 1 select n")
                Flux<Long> fifth(Flux<Integer> numbers);

                @MochiQuery("from n in numbers window 100 order by -n offset 5 limit 1 select n")
                Flux<Long> sixth(Flux<Integer> numbers);
            }
            """;

    private static Build limitedTo(String events) {
        return new Javac().withOptions("-Amochi.stream.maxBuffered=" + events).compile("held.Windows", QUERIES);
    }

    private static StepVerifier.FirstStep<Object> run(Build build, String query, int events) throws Throwable {
        return StepVerifier.create((Flux<?>) build.call("held.WindowsImpl", query, Flux.range(1, events)));
    }

    @Test
    void onlyEventsThatAreHeldCount() throws Throwable {
        Build build = limitedTo("5");

        run(build, "medians", 5).expectNext(3.0).verifyComplete();
        run(build, "counts", 6).expectNext(6L).verifyComplete();
        run(build, "few", 20).expectNext(20L, 19L).verifyComplete();
        run(build, "parities", 20).expectNext(1L, 0L).verifyComplete();
        run(build, "quarters", 19).expectNext(5L).verifyComplete();
        run(build, "quarters", 20).verifyError(MochiQueryException.class);
        run(build, "keys", 19).expectNext(4L).verifyComplete();
        run(build, "keys", 20).verifyError(MochiQueryException.class);
        run(build, "fifth", 20).expectNext(16L).verifyComplete();
        run(build, "sixth", 20).verifyError(MochiQueryException.class);
        run(build, "medians", 6)
                .verifyErrorSatisfies(
                        error -> assertThat(error).hasMessageThat().contains("-Amochi.stream.maxBuffered"));
    }

    @Test
    void theLimitIsAPositiveNumber() {
        assertThat(limitedTo("many").problems().toString()).contains("must be a positive number");
    }
}
