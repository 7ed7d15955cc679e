package dev.mochiquery.stream;

import dev.mochiquery.runtime.Millis;
import dev.mochiquery.runtime.Operator;
import dev.mochiquery.runtime.Pane;
import dev.mochiquery.runtime.WindowQuery;
import dev.mochiquery.runtime.WindowSource;
import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.FlowAdapters;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The operators of queries over streams. Nothing runs before a subscription, and each one has its own state. An error
 * comes after the rows that were made before it.
 */
public final class Streams {
    private Streams() {}

    /** Null gives an empty stream. */
    public static <T> Flux<T> from(@Nullable Publisher<? extends T> source) {
        return source == null ? Flux.empty() : Flux.from(source);
    }

    /** Null gives an empty stream. */
    public static <T> Flux<T> fromFlow(Flow.@Nullable Publisher<? extends T> source) {
        return source == null ? Flux.empty() : Flux.from(FlowAdapters.toPublisher(source));
    }

    /** A source that is named more than once. {@code publisher} is the user's own object. */
    public static <T> Flux<T> shared(Flux<T> source, @Nullable Object publisher) {
        return Sharing.of(source, publisher);
    }

    /** Subscribes once to each {@link #shared} source of a stream that takes its inputs' events as they come. */
    public static <T> Flux<T> sharing(Flux<T> readers) {
        return Sharing.among(readers, false);
    }

    /** The same for a stream that holds one input back until another has caught up. */
    public static <T> Flux<T> sharingInStep(Flux<T> readers) {
        return Sharing.among(readers, true);
    }

    public static <T> Flux<T> defer(Supplier<Flux<T>> source) {
        return Flux.defer(source);
    }

    /** Reactor itself holds a Flux to rule 3.9, for every subscriber that is not one of its own. */
    public static <T> Flux<T> toFlux(Flux<T> rows) {
        return rows;
    }

    public static <T> Flow.Publisher<T> toFlow(Flux<T> rows) {
        // Reactor's own adapter subscribes as one of Reactor's, and so ignores a request for no rows.
        return FlowAdapters.toFlowPublisher(rows);
    }

    /** For at most one row. */
    public static <T> Mono<T> toMono(Flux<T> row) {
        return row.singleOrEmpty();
    }

    /** Subscribes at once. No row gives null, and cancelling the future cancels the stream. */
    public static <T> CompletableFuture<T> toFuture(Flux<T> row) {
        return toMono(row).toFuture();
    }

    /** Pushes events through the query, only as far as rows are asked for. */
    public static <I, O> Flux<O> run(Flux<I> source, Supplier<Operator<I, O>> query) {
        return Pump.flux(List.of(source), out -> new QueryStage<>(query.get(), Stage.Pace.ON_DEMAND, out));
    }

    /** For a query that takes no events. */
    public static <O> Flux<O> run(Supplier<Operator<Void, O>> query) {
        return run(Flux.<Void>empty(), query);
    }

    /** For a query that emits only when it finishes, and so can ask for all events. */
    public static <I, O> Flux<O> fold(Flux<I> source, Supplier<Operator<I, O>> query) {
        return Pump.flux(List.of(source), out -> new QueryStage<>(query.get(), Stage.Pace.ALL_AT_ONCE, out));
    }

    /** Collects a stream, and then goes on with the rest of the query. */
    public static <T, O> Flux<O> gather(Flux<T> bounded, Function<List<T>, Flux<O>> rest) {
        return bounded.collectList().flatMapMany(rest);
    }

    /** Feeds each window's events to an operator of its own. Its rows come out when the window closes. */
    public static <I, O> Flux<O> windows(Flux<I> source, Windowing<I> how, Function<Pane, Operator<I, O>> query) {
        return Pump.flux(
                List.of(source), out -> new WindowStage<>(List.of(how), pane -> WindowQuery.fed(pane, query), out));
    }

    public static <I> WindowSource<Flux<?>> input(Flux<I> source, Windowing<I> how) {
        return new WindowSource<>(source, how);
    }

    /** Holds each window's events, and runs the query on them once every input has closed the window. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <O> Flux<O> joinWindows(Function<Pane, Operator<Void, O>> query, WindowSource<Flux<?>>... inputs) {
        List<Flux<?>> sources =
                Arrays.stream(inputs).<Flux<?>>map(WindowSource::source).toList();
        List<Windowing<?>> hows =
                Arrays.stream(inputs).<Windowing<?>>map(WindowSource::how).toList();
        return Pump.flux(
                sources, out -> new WindowStage<>(hows, pane -> WindowQuery.buffered(pane, hows.size(), query), out));
    }

    /** Runs a fresh operator for each event, {@code width} at a time, on threads that may block. */
    public static <I, O> Flux<O> parallel(
            Flux<I> source, long width, boolean ordered, Supplier<Operator<I, O>> query, String site) {
        return ParallelEvents.run(source, width, ordered, query, site);
    }

    public static <T> Flux<T> merge(List<Flux<T>> sources) {
        return mergeAll(Flux.fromIterable(sources));
    }

    public static <T> Flux<T> concat(List<Flux<T>> sources) {
        return Flux.concat(sources);
    }

    /** Subscribes to every inner stream as it comes. */
    public static <T> Flux<T> mergeAll(Flux<? extends Flux<T>> sources) {
        return Flattening.merge(sources, Integer.MAX_VALUE);
    }

    public static <T> Flux<T> concatAll(Flux<? extends Flux<T>> sources) {
        return Flattening.concat(sources);
    }

    /** Subscribes to {@code width} inner streams at a time. */
    public static <T> Flux<T> mergeSome(Flux<? extends Flux<T>> sources, long width) {
        return Flattening.merge(sources, ParallelEvents.atOnce(width));
    }

    /** The same, but the events of each come after those of the streams before it. */
    public static <T> Flux<T> concatAhead(Flux<? extends Flux<T>> sources, long width) {
        return Flattening.concatAhead(sources, ParallelEvents.atOnce(width));
    }

    /** Pairs events by position, until either stream ends. */
    public static <A, B, R> Flux<R> zip(Flux<A> first, Flux<B> second, BiFunction<A, B, R> pair) {
        return Pump.flux(List.of(first, second), out -> new PairStage.Zip<>(pair, out));
    }

    /** Pairs each event with the latest of the other stream, once that has one. */
    public static <A, B, R> Flux<R> combineLatest(Flux<A> first, Flux<B> second, BiFunction<A, B, R> pair) {
        return Pump.flux(List.of(first, second), out -> new PairStage.Latest<>(pair, out));
    }

    /** The last event before each pause, and before the end. */
    public static <T> Flux<T> debounce(Flux<T> source, Duration pause, String site) {
        long millis = Millis.positive(pause, "the pause", site);
        return Pump.flux(List.of(source), out -> new LatestStage.Debounce<>(millis, out));
    }

    /** The latest event of each period, counted from the subscription. The end cuts the last period short. */
    public static <T> Flux<T> throttle(Flux<T> source, Duration period, String site) {
        long millis = Millis.positive(period, "the period", site);
        return Pump.flux(List.of(source), out -> new LatestStage.Throttle<>(millis, out));
    }
}
