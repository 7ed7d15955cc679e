package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

/** One event that gives more rows than the subscriber takes. */
class BacklogTest extends InVirtualTime {
    private final AtomicLong made = new AtomicLong();

    private final Flux<String> endless = Streams.run(
            Flux.just("row"),
            () -> Queries.<String, String>each((event, emit) -> {
                while (made.incrementAndGet() > 0) {
                    emit.accept(event);
                }
            }));

    @Test
    void aCancelEndsTheLoop() {
        assertThat(timeline(endless.take(2))).isEqualTo("0s row; 0s row; 0s done");
        assertThat(made.get()).isEqualTo(3);
    }

    @Test
    void waitingRowsHaveALimit() {
        Recorder<String> recorder = Recorder.of(endless);
        recorder.request(1);
        recorder.requestUnbounded();
        assertThat(recorder.error).hasMessageThat().contains("rows are waiting");
    }
}
