package dev.mochiquery.stream;

import dev.mochiquery.runtime.Backlog;
import dev.mochiquery.runtime.Checks;
import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Runs a query on several events at a time. */
final class ParallelEvents {
    /** Reactor sizes a queue by the width, and no machine runs more threads than this. */
    private static final int WIDEST = 65_536;

    /** Has no threads while it is not used. */
    private static final Scheduler UNCAPPED = Schedulers.fromExecutorService(Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "mochi-parallel");
        thread.setDaemon(true);
        return thread;
    }));

    /** What one event gave. Its error is a value, so that it waits for its turn. */
    private record Outcome<O>(List<O> rows, @Nullable Throwable error) {}

    private ParallelEvents() {}

    static <I, O> Flux<O> run(
            Flux<I> source, long width, boolean ordered, Supplier<Operator<I, O>> query, String site) {
        if (width <= 0) {
            throw new MochiQueryException(site, "the width of 'parallel' must be positive, but it is " + width, null);
        }
        int atOnce = atOnce(width);
        Function<I, Mono<Outcome<O>>> task = event -> Mono.fromSupplier(() -> outcome(query, event))
                .subscribeOn(scheduler(atOnce))
                .onErrorResume(rejection -> Mono.just(new Outcome<>(List.of(), rejection)));
        // No task fails, so the only error to be delayed is the source's.
        Flux<Outcome<O>> outcomes = ordered
                ? source.flatMapSequentialDelayError(task, atOnce, 1)
                : source.flatMapDelayError(task, atOnce, 1);
        return Pump.flux(List.of(outcomes), out -> new QueryStage<>(new Unpacking<O>(), Stage.Pace.ON_DEMAND, out));
    }

    static int atOnce(long width) {
        return (int) Math.min(width, WIDEST);
    }

    /** Reactor's shared threads follow virtual time, but there are too few of them for a wide query. */
    private static Scheduler scheduler(int width) {
        return width <= Schedulers.DEFAULT_BOUNDED_ELASTIC_SIZE / 2 ? Schedulers.boundedElastic() : UNCAPPED;
    }

    private static <I, O> Outcome<O> outcome(Supplier<Operator<I, O>> query, I event) {
        List<O> rows = new ArrayList<>(1);
        try {
            Operator<I, O> operator = query.get();
            operator.emitTo(row -> Backlog.add(rows, row));
            if (operator.start()) {
                operator.accept(event);
            }
            operator.finish();
            return new Outcome<>(rows, null);
        } catch (Throwable error) {
            return new Outcome<>(rows, error);
        }
    }

    private static final class Unpacking<O> extends Operator<Outcome<O>, O> {
        @Override
        public boolean accept(Outcome<O> outcome) {
            outcome.rows.forEach(this::emit);
            if (outcome.error != null) {
                throw Checks.rethrow(outcome.error);
            }
            return true;
        }
    }
}
