package dev.mochiquery.stream;

import dev.mochiquery.runtime.Operator;
import dev.mochiquery.runtime.Pane;
import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import reactor.core.publisher.Flux;

/** Operators such as the processor writes. */
final class Queries {
    static final String SITE = "Q.query";

    private Queries() {}

    /** What a query does with one event. Returns false if it wants no more. */
    interface Step<I, O> {
        boolean take(I event, Consumer<O> emit);
    }

    static <I, O> Operator<I, O> operator(Predicate<Consumer<O>> start, Step<I, O> step, Consumer<Consumer<O>> finish) {
        return new Operator<>() {
            @Override
            public boolean start() {
                return start.test(this::emit);
            }

            @Override
            public boolean accept(I event) {
                return step.take(event, this::emit);
            }

            @Override
            public void finish() {
                finish.accept(this::emit);
            }
        };
    }

    static <I, O> Operator<I, O> each(BiConsumer<I, Consumer<O>> step) {
        return operator(
                emit -> true,
                (event, emit) -> {
                    step.accept(event, emit);
                    return true;
                },
                emit -> {});
    }

    static <T> Operator<T, T> same() {
        return each((event, emit) -> emit.accept(event));
    }

    static Operator<Long, Long> sum() {
        long[] sum = {0};
        return operator(
                emit -> true,
                (event, emit) -> {
                    sum[0] += event;
                    return true;
                },
                emit -> emit.accept(sum[0]));
    }

    static <T> Operator<T, List<T>> collect() {
        List<T> events = new ArrayList<>();
        return operator(emit -> true, (event, emit) -> events.add(event), emit -> emit.accept(events));
    }

    /** As {@link #collect}, and tells the window of each event that it keeps. */
    static <T> Operator<T, List<T>> holding(Pane pane) {
        List<T> events = new ArrayList<>();
        return operator(emit -> true, (event, emit) -> pane.hold() && events.add(event), emit -> emit.accept(events));
    }

    static <O> Operator<Void, O> only(O row) {
        return operator(emit -> true, (event, emit) -> true, emit -> emit.accept(row));
    }

    /** Shows the events of both inputs. */
    static Operator<Void, String> sides(Pane pane) {
        return only(pane.rows(0) + "" + pane.rows(1));
    }

    static Windowing<Long> arrival(long seconds) {
        return Windowing.ofTime(Duration.ofSeconds(seconds), SITE);
    }

    /** Each event is its own time, in seconds. */
    static Windowing<Long> eventTime(long seconds) {
        return arrival(seconds).by(second -> second * 1000);
    }

    static Windowing<Long> count(long size) {
        return Windowing.ofCount(size, size, true, SITE);
    }

    /** 0, 1, 2 and so on, made as they are asked for. */
    static Flux<Long> numbers(long count) {
        return Flux.fromIterable(() -> LongStream.range(0, count).iterator());
    }
}
