package dev.mochiquery.runtime;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.IntPredicate;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The rows of a table that pass some sieves. They are found a batch at a time, as they are read. */
public final class Selection<T> extends AbstractCollection<T> {
    /** Fewer rows than this are not worth trying the sieves on first. */
    private static final int MIN_ROWS_TO_RANK = 16 * Batch.MAX_ROWS;

    final Table<T> table;
    final RowSet candidates;
    final List<Sieve> sieves;

    /** How many searches of its index a reduction has foreseen. */
    private final int searches;

    /** Only the query's own loop needs the best order: a reduction chooses its own. */
    private volatile @Nullable List<Sieve> ranked;

    /** Those that have come to their end. A chunk of a parallel query, or an inner loop, starts again and again. */
    private @Nullable SievedBatches spare;

    Selection(Table<T> table, RowSet candidates, List<Sieve> sieves) {
        this(table, candidates, sieves, 0);
    }

    private Selection(Table<T> table, RowSet candidates, List<Sieve> sieves, int searches) {
        this.searches = searches;
        this.table = table;
        this.candidates = candidates;
        this.sieves = sieves;
    }

    public static <T> Selection<T> of(Table<T> table, Sieve... conditions) {
        RangeSieve lookUp = narrowestLookUp(conditions);
        List<Sieve> sieves = new ArrayList<>(conditions.length);
        for (Sieve sieve : conditions) {
            if (sieve == Sieve.NOTHING) {
                return new Selection<>(table, RowSet.all(0), List.of());
            } else if (sieve != lookUp && sieve != Sieve.EVERYTHING) {
                RangeSieve.addMerging(sieve, sieves);
            }
        }
        return new Selection<>(table, lookUp == null ? RowSet.all(table.size()) : lookUp.lookUp(), sieves);
    }

    private static @Nullable RangeSieve narrowestLookUp(Sieve[] conditions) {
        RangeSieve best = null;
        for (Sieve sieve : conditions) {
            if (sieve instanceof RangeSieve range && range.isLookUp() && (best == null || range.isNarrowerThan(best))) {
                best = range;
            }
        }
        return best;
    }

    /** Those of its rows whose numbers also pass a condition, which has no effects and cannot fail. */
    public Selection<T> where(IntPredicate condition) {
        List<Sieve> all = new ArrayList<>(sieves);
        all.add(Sieve.of(condition));
        return new Selection<>(table, candidates, all, searches);
    }

    /** The same rows, for a join that will search them about so many times. */
    Selection<T> searched(int times) {
        return new Selection<>(table, candidates, sieves, times);
    }

    /** How many rows there are before the sieves. A position is one of those. */
    public int candidates() {
        return candidates.size();
    }

    private List<Sieve> ranked() {
        List<Sieve> known = sieves.size() < 2 || candidates() < MIN_ROWS_TO_RANK ? sieves : ranked;
        if (known == null) {
            known = candidates.best(sieves, 1);
            ranked = known;
        }
        return known;
    }

    /** The rows that pass, from one position up to another. */
    public SievedBatches batches(int from, int to) {
        SievedBatches batches = takeSpare();
        batches.start(from, to);
        return batches;
    }

    private synchronized SievedBatches takeSpare() {
        SievedBatches taken = spare != null ? spare : new SievedBatches(this, ranked());
        spare = taken.nextSpare;
        return taken;
    }

    synchronized void giveBack(SievedBatches ended) {
        ended.nextSpare = spare;
        spare = ended;
    }

    /** The same rows one by one, for a loop that pauses. */
    public PrimitiveIterator.OfInt rowNumbers() {
        return new PrimitiveIterator.OfInt() {
            private @Nullable Batches batches = batches(0, candidates());
            private int next;
            private int count;

            @Override
            public boolean hasNext() {
                if (next == count && batches != null) {
                    batches = batches.next() ? batches : null;
                    count = batches == null ? 0 : batches.count();
                    next = 0;
                }
                return next < count;
            }

            @Override
            public int nextInt() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return Objects.requireNonNull(batches).rows(0)[next++];
            }
        };
    }

    /** It builds nothing if the table declares the index, unless few rows are left. */
    public RowIndex indexBy(OrderedColumn column) {
        return indexBy(column, false);
    }

    /** The same, with the sieves on several threads. */
    public RowIndex indexInParallelBy(OrderedColumn column) {
        return indexBy(column, true);
    }

    private RowIndex indexBy(OrderedColumn column, boolean inParallel) {
        if (column.isIndexed() && candidates.listed() == null && candidates() == table.size()) {
            RowIndex kept = new RowIndex(column.index(), sieves);
            kept.expect(searches, inParallel);
            return kept;
        }
        return new RowIndex(
                column,
                sieves.isEmpty()
                        ? candidates
                        : candidates.sieved(ranked(), candidates.parts(inParallel), 0, (batch, part) -> {}));
    }

    @Override
    public int size() {
        if (sieves.isEmpty()) {
            return candidates();
        }
        int size = 0;
        for (Batches batches = batches(0, candidates()); batches.next(); ) {
            size += batches.count();
        }
        return size;
    }

    @Override
    public Iterator<T> iterator() {
        return StreamSupport.intStream(Spliterators.spliteratorUnknownSize(rowNumbers(), Spliterator.ORDERED), false)
                .mapToObj(table::get)
                .iterator();
    }
}
