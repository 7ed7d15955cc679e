package dev.mochiquery.benchmarks.streams;

import dev.mochiquery.benchmarks.streams.StreamQueries.ShopTotal;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** A windowed grouping whose source is faster than its subscriber, so that anything buffered would fill the heap. */
public final class LongRun {
    private static final int SHOPS = 100;

    /** The subscriber rests for a millisecond after this many rows, which 10,000 events make in less time. */
    private static final int ROWS_BETWEEN_RESTS = 1000;

    private LongRun() {}

    /** Returns the number of rows, having checked that they account for every event. */
    public static long rowsOf(long events) {
        // On a thread of its own, where only the lack of demand can hold it back.
        Flux<Payment> payments = Flux.fromStream(() ->
                        LongStream.range(0, events).mapToObj(at -> new Payment(at, (int) (at % SHOPS), at, at)))
                .subscribeOn(Schedulers.boundedElastic());
        long rows = 0;
        long counted = 0;
        long total = 0;
        for (ShopTotal row : new StreamQueriesImpl().shopTotals(payments).toIterable()) {
            counted += row.payments();
            total += row.total();
            if (++rows % ROWS_BETWEEN_RESTS == 0) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            }
        }
        if (counted != events || total != events * (events - 1) / 2) {
            throw new IllegalStateException(
                    "Of " + events + " events, the rows count " + counted + ", with a total of " + total);
        }
        return rows;
    }
}
