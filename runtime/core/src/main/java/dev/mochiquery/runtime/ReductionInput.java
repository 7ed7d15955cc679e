package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list or table of a {@link Reduction}, and the rows that are left of it.
 *
 * <p>It is sieved a batch at a time, with one test after another. A loop that only copies out a key keeps several times
 * as many reads of memory under way as one that also tests it.
 */
public final class ReductionInput<T> {
    /** Generated code that moves the positions of the rows that pass to the front, and returns how many they are. */
    @FunctionalInterface
    public interface Filter<T> {
        int apply(List<? extends T> rows, int[] positions, int count);
    }

    /** What the query does with the rows. */
    enum Role {
        STREAMED,
        HELD,
        /** It finds them through the table's own index, so it has none to build. */
        PROBED
    }

    /** If at most one row in this many is left, a new index of those beats the table's own. */
    private static final int FEW_AMONG = 8;

    final Role role;
    final List<ReductionKey> keys = new ArrayList<>();

    /** Its own conditions, unless all the rows that are left have passed them. */
    final List<Sieve> ownSieves = new ArrayList<>();

    /** Whether its keys hold the values of all the rows that are left. */
    boolean isScanned;

    RowSet left;

    private Collection<? extends T> all;
    private @Nullable Sieve filter;

    ReductionInput(Collection<? extends T> rows, Role role) {
        all = rows;
        this.role = role;
        if (rows instanceof Selection<?> selection) {
            left = selection.candidates;
            ownSieves.addAll(selection.sieves);
        } else {
            left = RowSet.all(rows.size());
        }
    }

    public ReductionKey key(ReductionKey.Reader<T> reader) {
        return add(new ReductionKey(this, batch -> reader.read(rows(), batch.rows, batch.count, batch.keys()), null));
    }

    /** The column's keys must be the ones that generated code computes of the same values. */
    public ReductionKey key(OrderedColumn column) {
        return add(ReductionKey.of(this, column));
    }

    private ReductionKey add(ReductionKey key) {
        keys.add(key);
        return key;
    }

    public void filter(Filter<T> own) {
        filter = batch -> batch.count = own.apply(rows(), batch.rows, batch.count);
        ownSieves.add(filter);
    }

    boolean isHeld() {
        return role == Role.HELD;
    }

    int size() {
        return left.size();
    }

    /** Drops the rows that fail a sieve, and notes the keys of the others. */
    void scan(List<Sieve> sieves, int expectedRows, boolean inParallel) {
        isScanned = false;
        int parts = left.parts(inParallel && all instanceof Selection);
        List<ReductionKey> followed =
                keys.stream().filter(ReductionKey::isFollowed).toList();
        followed.forEach(key -> key.forgetValues(parts, expectedRows / parts));
        RowSet kept = left.sieved(
                sieves, parts, expectedRows, (batch, part) -> followed.forEach(key -> key.addValues(part, batch)));
        left = kept.size() < left.size() ? kept : left;
        ownSieves.removeAll(sieves);
        isScanned = true;
    }

    /** Takes rows that were found some other way. */
    void startFrom(RowSet rows) {
        left = rows;
        isScanned = false;
    }

    private List<? extends T> rows() {
        if (all instanceof Selection<? extends T> selection) {
            return selection.table;
        }
        List<? extends T> rows = Lists.indexable(all);
        all = rows;
        return rows;
    }

    Collection<? extends T> rest() {
        if (all instanceof Selection<? extends T> selection) {
            if (role == Role.PROBED && size() > selection.candidates() / FEW_AMONG) {
                return selection.searched(searches());
            }
            // The query tests its filter itself, but leaves the selection's sieves to the selection.
            ownSieves.remove(filter);
            return new Selection<>(selection.table, left, ownSieves);
        }
        return left.listed() == null ? all : new ReducedList<>(rows(), left, readAhead());
    }

    /** Each row that the query reads one by one searches the inputs that it is joined to. */
    private int searches() {
        return keys.stream()
                .flatMap(key -> key.sources.stream())
                .filter(source -> source.input.role == Role.STREAMED)
                .mapToInt(source -> source.input.size())
                .max()
                .orElse(0);
    }

    /** Reads what the query will read first of these rows: a key, and its filter's fields. */
    private List<Sieve> readAhead() {
        Sieve key = keys.get(0)::read;
        return filter == null || ownSieves.contains(filter) ? List.of(key) : List.of(key, filter);
    }
}
