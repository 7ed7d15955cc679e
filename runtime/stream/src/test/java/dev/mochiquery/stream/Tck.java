package dev.mochiquery.stream;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.Flow;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.reactivestreams.tck.TestEnvironment;
import org.reactivestreams.tck.flow.FlowPublisherVerification;
import reactor.core.publisher.Flux;

/** The Reactive Streams TCK as JUnit tests. It is written for TestNG, where a rule may be skipped; here none may. */
public final class Tck extends FlowPublisherVerification<Object> {
    private static final long SIGNAL_MILLIS = 10_000;
    private static final long QUIET_MILLIS = 10;

    private final Function<Flux<Long>, Flow.Publisher<?>> query;

    private Tck(Function<Flux<Long>, Flow.Publisher<?>> query) {
        super(new TestEnvironment(SIGNAL_MILLIS, QUIET_MILLIS, QUIET_MILLIS), QUIET_MILLIS);
        this.query = query;
    }

    /** The query is given 0, 1, 2 and so on, and must make one row of each. */
    public static DynamicContainer verify(String name, Function<Flux<Long>, Flow.Publisher<?>> query) {
        return DynamicContainer.dynamicContainer(
                name,
                Arrays.stream(Tck.class.getMethods())
                        .filter(rule -> rule.isAnnotationPresent(org.testng.annotations.Test.class))
                        // These have no body.
                        .filter(rule -> !rule.getName().startsWith("untested_"))
                        .sorted(Comparator.comparing(Method::getName))
                        .map(rule -> DynamicTest.dynamicTest(rule.getName(), () -> new Tck(query).check(rule))));
    }

    private void check(Method rule) throws Throwable {
        setUp();
        try {
            rule.invoke(this);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    public Flow.Publisher<Object> createFlowPublisher(long elements) {
        return query.apply(Flux.fromIterable(() -> LongStream.range(0, elements).iterator()))::subscribe;
    }

    @Override
    public Flow.Publisher<Object> createFailedFlowPublisher() {
        return query.apply(Flux.error(new IllegalStateException("down")))::subscribe;
    }
}
