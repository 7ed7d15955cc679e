package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a {@link Selection}, from one position up to another. */
public final class SievedBatches extends Batches {
    private final Selection<?> owner;
    private final List<Sieve> ownSieves;
    private final Batch batch;
    private List<Sieve> sieves;
    private int position;
    private int end;

    @Nullable
    SievedBatches nextSpare;

    SievedBatches(Selection<?> owner, List<Sieve> sieves) {
        this.owner = owner;
        this.sieves = sieves;
        ownSieves = sieves;
        batch = new Batch(owner.candidates());
    }

    void start(int from, int to) {
        position = from;
        end = to;
        sieves = ownSieves;
    }

    /** From the next batch on, rows must first pass this too. It replaces the last such sieve. */
    public SievedBatches narrow(Sieve first) {
        if (first != Sieve.EVERYTHING) {
            sieves = new ArrayList<>(ownSieves);
            sieves.add(0, first);
        }
        return this;
    }

    @Override
    public boolean next() {
        while (position < end) {
            int length = Math.min(Batch.MAX_ROWS, end - position);
            batch.load(owner.candidates, position, length, sieves);
            position += length;
            if (batch.count > 0) {
                return true;
            }
        }
        owner.giveBack(this);
        return false;
    }

    @Override
    int sides() {
        return 1;
    }

    @Override
    Batch side(int side) {
        return batch;
    }
}
