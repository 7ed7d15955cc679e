package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** A query over bounded streams gives, under any demand, the rows that the written order gives on lists. */
class StreamDifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 100);
    private static final int BATCH = 200;

    @Test
    void everyQueryGivesWhatItGivesOnLists() {
        List<String> faults = new ArrayList<>();
        for (int done = 0; done < COUNT; done += BATCH) {
            List<Query> queries = LongStream.range(SEED + done, SEED + Math.min(done + BATCH, COUNT))
                    .mapToObj(Query::draw)
                    .toList();
            Batch onLists = Batch.compile(queries, false);
            Batch onStreams = Batch.compileOnStreams(queries);
            for (Query query : queries) {
                onStreams
                        .rejection(query)
                        .ifPresentOrElse(
                                message -> faults.add("Does not compile cleanly, " + query + "\n  " + message),
                                () -> compare(query, onStreams, onLists, faults));
            }
        }
        assertThat(faults).isEmpty();
    }

    private static void compare(Query query, Batch onStreams, Batch onLists, List<String> faults) {
        for (Dataset drawn : Dataset.forQuery(query.seed(), query.scans())) {
            Dataset data = drawn.withoutNoneRows();
            List<Object> arguments = new ArrayList<>();
            query.inputs()
                    .forEach(input ->
                            arguments.add(Flux.fromIterable(data.tables().get(input.name()))));
            arguments.add(data.parameter());
            Outcome actual = onStreams.run(
                    query, arguments.toArray(), rows -> Sipper.drain((Flux<?>) rows, query.seed() + data.id()));
            Outcome expected = onLists.run(query, data);
            if (actual.crashed() || (!expected.failed() && !actual.sameAs(expected))) {
                faults.add("%s\n  on streams: %s\n  on lists: %s\n  data: %s".formatted(query, actual, expected, data));
                return;
            }
        }
    }

    /** Asks for a few rows at a time, from outside the stream's own calls. */
    private static final class Sipper extends BaseSubscriber<Object> {
        private final List<Object> rows = new ArrayList<>();
        private boolean isDone;
        private RuntimeException failure;

        static List<Object> drain(Flux<?> stream, long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            Sipper sipper = stream.subscribeWith(new Sipper());
            for (long asked = 0; !sipper.isDone; ) {
                if (sipper.rows.size() != asked) {
                    throw new IllegalStateException(sipper.rows.size() + " rows came for a demand of " + asked);
                }
                int more = random.nextInt(1, 5);
                asked += more;
                sipper.request(more);
            }
            if (sipper.failure != null) {
                throw sipper.failure;
            }
            return sipper.rows;
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {}

        @Override
        protected void hookOnNext(Object row) {
            rows.add(row instanceof Optional<?> maybe ? maybe.orElse(null) : row);
        }

        @Override
        protected void hookOnError(Throwable error) {
            failure = (RuntimeException) error;
            isDone = true;
        }

        @Override
        protected void hookOnComplete() {
            isDone = true;
        }
    }
}
