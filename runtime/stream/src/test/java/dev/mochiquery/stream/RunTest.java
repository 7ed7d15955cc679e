package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.each;
import static dev.mochiquery.stream.Queries.numbers;
import static dev.mochiquery.stream.Queries.only;
import static dev.mochiquery.stream.Queries.operator;

import dev.mochiquery.runtime.Operator;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

class RunTest extends InVirtualTime {
    /** Each kind of source takes another way through the pump. */
    private static <T> List<Flux<T>> fusedAndNot(Flux<T> source) {
        return List.of(source, source.hide());
    }

    private static Operator<Long, String> framed(boolean wantsEvents, long last) {
        return operator(
                emit -> {
                    emit.accept("start");
                    return wantsEvents;
                },
                (event, emit) -> {
                    emit.accept("a" + event);
                    emit.accept("b" + event);
                    return event < last;
                },
                emit -> emit.accept("finish"));
    }

    @Test
    void emitsFromAllThreeSteps() {
        for (Flux<Long> source : fusedAndNot(numbers(2))) {
            Flux<String> rows = Streams.run(source, () -> framed(true, 9));
            assertThat(slowly(rows)).isEqualTo("[start, a0, b0, a1, b1, finish] done");
            assertThat(rows.collectList().block()).hasSize(6);
        }
    }

    @Test
    void cancelsAtOnceWhenNoMoreIsWanted() {
        AtomicInteger cancels = new AtomicInteger();
        for (Flux<Long> source : fusedAndNot(numbers(Long.MAX_VALUE).doOnCancel(cancels::incrementAndGet))) {
            cancels.set(0);
            Recorder<String> recorder = Recorder.of(Streams.run(source, () -> framed(true, 0)));
            recorder.request(2);
            assertThat(cancels.get()).isEqualTo(1);
            recorder.request(2);
            assertThat(recorder.rows)
                    .containsExactly("start", "a0", "b0", "finish")
                    .inOrder();
            assertThat(recorder.isComplete).isTrue();
        }
    }

    @Test
    void doesNotSubscribeWhenNothingIsWanted() {
        assertThat(slowly(Streams.run(Flux.<Long>error(down), () -> framed(false, 0))))
                .isEqualTo("[start, finish] done");
        assertThat(slowly(Streams.run(() -> only(7)))).isEqualTo("[7] done");
    }

    @Test
    void readsOnlyWhatIsAskedFor() {
        AtomicInteger read = new AtomicInteger();
        for (Flux<Long> source : fusedAndNot(numbers(3).doOnNext(event -> read.incrementAndGet()))) {
            read.set(0);
            Recorder<Long> recorder = Recorder.of(Streams.run(source, Queries::same));
            assertThat(read.get()).isEqualTo(0);
            recorder.request(2);
            assertThat(read.get()).isEqualTo(2);
            recorder.request(1);
            assertThat(recorder.isComplete).isTrue();
        }
    }

    @Test
    void givesTheRowsBeforeAnError() {
        Supplier<Operator<Long, Long>> throwing = () -> each((event, emit) -> {
            emit.accept(event);
            emit.accept(event);
            if (event == 1) {
                throw down;
            }
        });
        for (Flux<Long> source : fusedAndNot(numbers(5))) {
            assertThat(slowly(Streams.run(source, throwing))).isEqualTo("[0, 0, 1, 1] down");
            assertThat(timeline(Streams.run(source, throwing))).isEqualTo("0s 0; 0s 0; 0s 1; 0s 1; 0s down");
        }
        assertThat(slowly(Streams.run(failing(numbers(1)), () -> framed(true, 9))))
                .isEqualTo("[start, a0, b0] down");
    }

    @Test
    void failsFromStartFinishAndTheSupplier() {
        Consumer<Consumer<Long>> throwing = emit -> {
            emit.accept(9L);
            throw down;
        };
        Predicate<Consumer<Long>> start = emit -> {
            throwing.accept(emit);
            return true;
        };
        assertThat(slowly(Streams.run(numbers(1), () -> operator(start, (event, emit) -> true, throwing))))
                .isEqualTo("[9] down");
        assertThat(slowly(Streams.fold(numbers(1), () -> operator(emit -> true, (event, emit) -> true, throwing))))
                .isEqualTo("[9] down");
        assertThat(slowly(Streams.<Long, Long>run(numbers(1), () -> {
                    throw down;
                })))
                .isEqualTo("[] down");
    }

    @Test
    void passesACheckedErrorUnchanged() {
        IOException error = new IOException();
        for (Flux<Long> source : fusedAndNot(Flux.<Long>generate(sink -> sink.error(error)))) {
            Recorder<Long> recorder = Recorder.of(Streams.run(source, Queries::same));
            recorder.request(1);
            assertThat(recorder.error).isSameInstanceAs(error);
        }
    }

    @Test
    void foldsAfreshForEachSubscription() {
        for (Flux<Long> source : fusedAndNot(numbers(10_000))) {
            Flux<Long> sum = Streams.fold(source, Queries::sum);
            assertThat(slowly(sum)).isEqualTo("[49995000] done");
            assertThat(Streams.toMono(sum).block()).isEqualTo(49_995_000);
        }
    }

    @Test
    void doesNotFinishAfterACancel() {
        AtomicBoolean hasFinished = new AtomicBoolean();
        for (Flux<Long> source : fusedAndNot(numbers(1))) {
            Flux<Long> rows = Streams.run(
                    source,
                    () -> Queries.<Long, Long>operator(
                            emit -> true,
                            (event, emit) -> {
                                emit.accept(event);
                                return false;
                            },
                            emit -> hasFinished.set(true)));
            assertThat(rows.blockFirst()).isEqualTo(0);
        }
        assertThat(hasFinished.get()).isFalse();
    }

    @Test
    void showsTheSubscribersContextUpstream() {
        Flux<String> source = Flux.deferContextual(context -> Flux.just(context.<String>get("user")));
        assertThat(Streams.run(source, Queries::same)
                        .contextWrite(Context.of("user", "ann"))
                        .blockLast())
                .isEqualTo("ann");
    }

    @Test
    void gathersAndAdapts() throws Exception {
        assertThat(slowly(Streams.gather(numbers(3), all -> Flux.just(all, all))))
                .isEqualTo("[[0, 1, 2], [0, 1, 2]] done");
        assertThat(slowly(Streams.from(null))).isEqualTo("[] done");
        assertThat(slowly(Streams.fromFlow(null))).isEqualTo("[] done");
        assertThat(slowly(Streams.defer(() -> Streams.fromFlow(Streams.toFlow(numbers(2))))))
                .isEqualTo("[0, 1] done");
        assertThat(Streams.toFuture(Streams.from(Mono.just(4))).get()).isEqualTo(4);
        assertThat(Streams.toFuture(Flux.empty()).get()).isNull();
    }

    @Test
    void cancellingAFutureCancelsUpstream() {
        AtomicBoolean isCancelled = new AtomicBoolean();
        Streams.toFuture(Streams.fold(open(numbers(5)).doOnCancel(() -> isCancelled.set(true)), Queries::sum))
                .cancel(false);
        assertThat(isCancelled.get()).isTrue();
    }
}
