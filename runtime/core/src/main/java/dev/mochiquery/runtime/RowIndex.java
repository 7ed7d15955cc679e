package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a table by their key in one column, each key's in order. */
public final class RowIndex {
    private static final int MAX_SLOTS_PER_ROW = 8;

    /** Slots that stay in the cache are worth more: clearing this many takes about as long as hashing one key. */
    private static final int MAX_CACHED_SLOTS_PER_ROW = 32;

    private static final int CACHED_SLOTS = 1 << 18;

    /** Many rows may have few keys. */
    private static final int MAX_EXPECTED_KEYS = 1 << 17;

    /** Sorting one row takes about as long as passing over this many in a bitmap. */
    private static final int BITS_PER_SORTED_ROW = 1024;

    private final long base;

    /** Each key's number plus one, at its distance from the base. Empty if the keys lie too far apart for that. */
    private final int[] slots;

    private final @Nullable LongKeys hashed;
    private final JoinIndex chains;

    private final RowSet rows;

    /** Null unless the table's own index stands in for one of fewer rows. */
    private final @Nullable PassingEntries passing;

    private final SlotMemo memo = new SlotMemo();
    private int keyCount;
    private int noneKey = -1;

    RowIndex(OrderedColumn column, RowSet rows) {
        int count = rows.size();
        this.rows = rows;
        base = column.ranges().min;
        long slotsPerRow = column.slots() <= CACHED_SLOTS ? MAX_CACHED_SLOTS_PER_ROW : MAX_SLOTS_PER_ROW;
        boolean isDense = column.slots() <= Math.min(slotsPerRow * count, Hashing.MAX_KEYS);
        slots = new int[isDense ? (int) column.slots() : 0];
        hashed = isDense ? null : new LongKeys(Math.min(count, MAX_EXPECTED_KEYS));
        chains = new JoinIndex();
        passing = null;
        Batch batch = new Batch(count);
        for (int at = 0; at < count; at += batch.count) {
            batch.load(rows, at, Math.min(Batch.MAX_ROWS, count - at), List.of());
            add(column, batch);
        }
        chains.finish(rows);
    }

    /** Those rows of a table's own index that pass some sieves. */
    RowIndex(RowIndex all, List<Sieve> sieves) {
        base = all.base;
        slots = all.slots;
        hashed = all.hashed;
        chains = all.chains;
        rows = all.rows;
        noneKey = all.noneKey;
        passing = sieves.isEmpty() ? null : new PassingEntries(chains, rows.size(), sieves);
    }

    private void add(OrderedColumn column, Batch batch) {
        long[] keys = batch.keys();
        column.readKeys(batch, keys);
        int first = hashed == null && !column.hasNones() && isUnique() ? addWhileNew(keys, batch.count) : 0;
        for (int i = first; i < batch.count; i++) {
            chains.add(column.isNone(batch.rows[i]) ? addNone() : add(keys[i]));
        }
    }

    /** The short way, for as long as no key repeats. Returns how many it has added. */
    private int addWhileNew(long[] keys, int count) {
        int known = keyCount;
        int added = 0;
        for (; added < count && slots[(int) (keys[added] - base)] == 0; added++) {
            slots[(int) (keys[added] - base)] = known + added + 1;
        }
        keyCount += added;
        chains.addUnique(added);
        return added;
    }

    private int addNone() {
        if (noneKey < 0) {
            noneKey = hashed != null ? hashed.addNone() : keyCount++;
        }
        return noneKey;
    }

    private int add(long key) {
        if (hashed != null) {
            return hashed.add(key);
        }
        int slot = (int) (key - base);
        if (slots[slot] == 0) {
            slots[slot] = ++keyCount;
        }
        return slots[slot] - 1;
    }

    /** Says that about so many searches will come. */
    void expect(int searches, boolean inParallel) {
        if (passing != null) {
            passing.expect(searches, inParallel);
        }
    }

    /** Lets threads search it at the same time. */
    public void freeze() {
        if (hashed != null) {
            hashed.freeze();
        }
    }

    public boolean hasRows() {
        return passing == null ? rows.size() > 0 : passing.hasAny();
    }

    /** How many different keys it has. None is one. */
    int keyCount() {
        return chains.keyCount();
    }

    /** The key's number, or -1. */
    public int find(long key) {
        return hashed != null ? hashed.find(key) : numberAt(key - base);
    }

    /** For the one join that searches it to remember what it has found. A table's own is never handed to a join. */
    public SlotMemo memo() {
        return memo;
    }

    public int findNone() {
        return noneKey;
    }

    /** The first entry of the key with this number, or -1. */
    public int first(int key) {
        return passing == null ? chains.first(key) : passing.from(chains.first(key));
    }

    /** The next entry with the same key, or -1. */
    public int next(int entry) {
        return passing == null ? chains.next(entry) : passing.from(chains.next(entry));
    }

    /** How many rows the key with this number has, and 0 for -1. */
    public int count(int key) {
        if (key < 0) {
            return 0;
        }
        return passing == null ? chains.count(key) : passing.count(key);
    }

    public int row(int entry) {
        return isUnique() ? rows.get(entry) : chains.row(entry);
    }

    boolean isUnique() {
        return chains.isUnique();
    }

    int size() {
        return rows.size();
    }

    /** The {@link #first} entry for each row of another table. */
    void findFirsts(OrderedColumn column, Batch batch, boolean matchesNone, int[] entries) {
        long[] keys = batch.keys();
        int count = batch.count;
        column.readKeys(batch, keys);
        if (hashed == null) {
            findInSlots(keys, count, entries);
        } else {
            hashed.guess(keys, count, entries);
            for (int i = 0; i < count; i++) {
                if (entries[i] == SlotMemo.UNKNOWN) {
                    entries[i] = hashed.find(keys[i]);
                }
            }
        }
        for (int i = 0; column.hasNones() && i < count; i++) {
            if (column.isNone(batch.rows[i])) {
                entries[i] = matchesNone ? noneKey : -1;
            }
        }
        if (!isUnique() || passing != null) {
            for (int i = 0; i < count; i++) {
                entries[i] = first(entries[i]);
            }
        }
    }

    private void findInSlots(long[] keys, int count, int[] numbers) {
        for (int i = 0; i < count; i++) {
            numbers[i] = numberAt(keys[i] - base);
        }
    }

    private int numberAt(long slot) {
        return slot >= 0 && slot < slots.length ? slots[(int) slot] - 1 : -1;
    }

    /** Replaces each entry with its {@link #row}. */
    void turnIntoRows(Batch entries) {
        if (!isUnique() || rows.listed() != null) {
            for (int i = 0, count = entries.count; i < count; i++) {
                entries.rows[i] = row(entries.rows[i]);
            }
        }
    }

    RowSet rowsOf(long key) {
        int[] found = new int[1];
        int count = 0;
        for (int entry = first(find(key)); entry >= 0; entry = next(entry)) {
            if (count == found.length) {
                found = Arrays.copyOf(found, Columns.grown(count));
            }
            found[count++] = row(entry);
        }
        return new RowSet(found, count);
    }

    /** About how many rows so many different keys have. */
    long rowsFor(int keys) {
        return (long) keys * size() / Math.max(1, keyCount());
    }

    /** The rows that have any of the keys, which may repeat. */
    RowSet rowsOf(List<KeyList> parts) {
        int keys = parts.stream().mapToInt(part -> part.size).sum();
        return rowsFor(keys) < size() / BITS_PER_SORTED_ROW ? sortedRowsOf(parts) : markedRowsOf(parts);
    }

    private RowSet sortedRowsOf(List<KeyList> parts) {
        return RowSet.of(parts.stream()
                .flatMapToLong(KeyList::stream)
                .distinct()
                .mapToObj(this::rowsOf)
                .flatMapToInt(found -> IntStream.range(0, found.size()).map(found::get))
                .sorted()
                .toArray());
    }

    private RowSet markedRowsOf(List<KeyList> parts) {
        long[] marks = new long[size() / Long.SIZE + 1];
        int count = 0;
        for (KeyList part : parts) {
            for (int i = 0; i < part.size; i++) {
                count += mark(first(find(part.keys[i])), marks);
            }
        }
        int[] found = new int[count];
        for (int word = 0, at = 0; at < count; word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                found[at++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return RowSet.of(found);
    }

    /** Returns how many rows it has marked, which is none for a key that has come before. */
    private int mark(int first, long[] marks) {
        int count = 0;
        for (int entry = first; entry >= 0; entry = next(entry)) {
            int row = row(entry);
            if ((marks[row >>> 6] & (1L << row)) != 0) {
                break;
            }
            marks[row >>> 6] |= 1L << row;
            count++;
        }
        return count;
    }
}
