package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table or a list, in order.
 *
 * @param listed their numbers, or null if they are all the rows. It may be longer than it need be
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a list would box.
record RowSet(int @Nullable [] listed, int size) {
    private static final int SAMPLE = 256;
    private static final int PARALLEL_PARTS = 16;

    static RowSet all(int size) {
        return new RowSet(null, size);
    }

    static RowSet of(int[] rows) {
        return new RowSet(rows, rows.length);
    }

    int get(int position) {
        return listed == null ? position : listed[position];
    }

    /** About what share of the rows pass all the sieves. */
    double share(List<Sieve> sieves) {
        int[] sample = new int[Math.min(size, SAMPLE)];
        for (int i = 0; i < sample.length; i++) {
            // Evenly spread rows might fall in with a pattern in the data.
            long stretch = size / sample.length;
            sample[i] = get((int) ((long) i * size / sample.length + (Hashing.mix(i) >>> 1) % stretch));
        }
        Batch batch = new Batch(sample.length);
        batch.load(of(sample), 0, sample.length, sieves);
        return sample.length == 0 ? 1 : (double) batch.count / sample.length;
    }

    /** The sieves that keep at most this share of the rows. Those that drop the most for their cost come first. */
    List<Sieve> best(List<Sieve> sieves, double maxShare) {
        record Trial(Sieve sieve, double share) {}
        List<Trial> trials = new ArrayList<>();
        for (Sieve sieve : sieves) {
            trials.add(new Trial(sieve, share(List.of(sieve))));
        }
        trials.removeIf(trial -> trial.share() > maxShare);
        trials.sort(Comparator.comparingDouble(trial -> trial.sieve().cost() / (1 - trial.share())));
        return trials.stream().map(Trial::sieve).toList();
    }

    /** Into how many parts to cut the rows, for threads to sieve. */
    int parts(boolean inParallel) {
        return inParallel && Chunks.splits(0, size) ? PARALLEL_PARTS : 1;
    }

    /** Those that pass. {@code observer} sees each batch, and the number of its part, while they are in the cache. */
    RowSet sieved(List<Sieve> sieves, int parts, int expected, ObjIntConsumer<Batch> observer) {
        RowSet[] kept = new RowSet[parts];
        Workers.run(
                parts,
                part -> kept[part] = sieved(
                        (int) ((long) size * part / parts),
                        (int) ((long) size * (part + 1) / parts),
                        sieves,
                        expected / parts,
                        batch -> observer.accept(batch, part)));
        return sieves.isEmpty() ? this : joined(List.of(kept));
    }

    private RowSet sieved(int from, int to, List<Sieve> sieves, int expected, Consumer<Batch> observer) {
        int[] kept = new int[sieves.isEmpty() ? 0 : expected];
        int count = 0;
        Batch batch = new Batch(to - from);
        for (int at = from; at < to; at += Math.min(Batch.MAX_ROWS, to - at)) {
            batch.load(this, at, Math.min(Batch.MAX_ROWS, to - at), sieves);
            observer.accept(batch);
            if (!sieves.isEmpty()) {
                if (kept.length - count < batch.count) {
                    kept = Arrays.copyOf(kept, Math.max(count + batch.count, Columns.grown(count)));
                }
                System.arraycopy(batch.rows, 0, kept, count, batch.count);
                count += batch.count;
            }
        }
        return new RowSet(kept, count);
    }

    /** Each part lists its rows. */
    private static RowSet joined(List<RowSet> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        int[] rows = new int[parts.stream().mapToInt(RowSet::size).sum()];
        int count = 0;
        for (RowSet part : parts) {
            System.arraycopy(Objects.requireNonNull(part.listed), 0, rows, count, part.size);
            count += part.size;
        }
        return of(rows);
    }
}
