package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * A set of Datalog facts, in the order in which they were derived. Each value is a number from a table of keys.
 *
 * <p>Facts that differ only in their last value share a small set, so a rule that varies that value stays in the cache.
 */
public final class Relation {
    /** An invented value of this many characters or elements takes about as much memory as a fact. */
    private static final int LENGTH_PER_FACT = 16;

    private final String site;
    private final String name;
    private final int arity;
    private final TupleNumbers prefixes;
    private final NumberSets lastValues = new NumberSets();
    private int[] values = {};
    private int size;
    private long limit = Long.MAX_VALUE;
    private long inventedLength;

    public Relation(String site, String name, int arity) {
        this.site = site;
        this.name = name;
        this.arity = arity;
        prefixes = new TupleNumbers(Math.max(0, arity - 1));
    }

    /** For a relation whose rules invent values, and so may never end. */
    public Relation limitedTo(long facts) {
        limit = facts;
        return this;
    }

    /** Returns whether the fact is new. */
    public boolean add(int only) {
        if (!lastValues.add(0, only)) {
            return false;
        }
        int at = append();
        values[at] = only;
        return true;
    }

    public boolean add(int first, int last) {
        if (!lastValues.add(first, last)) {
            return false;
        }
        int at = append();
        values[at] = first;
        values[at + 1] = last;
        return true;
    }

    public boolean add(int... fact) {
        if (!lastValues.add(prefixes.add(fact), lastOf(fact))) {
            return false;
        }
        int at = append();
        System.arraycopy(fact, 0, values, at, arity);
        return true;
    }

    public boolean contains(int only) {
        return lastValues.contains(0, only);
    }

    public boolean contains(int first, int last) {
        return lastValues.contains(first, last);
    }

    public boolean contains(int... fact) {
        int prefix = prefixes.find(fact);
        return prefix >= 0 && lastValues.contains(prefix, lastOf(fact));
    }

    private static int lastOf(int[] fact) {
        return fact.length == 0 ? 0 : fact[fact.length - 1];
    }

    /** Gives the place for one more fact's values. */
    private int append() {
        if (size >= limit) {
            throw endless("has passed " + limit + " rows");
        }
        int at = size++ * arity;
        while (values.length - at < arity) {
            values = Arrays.copyOf(values, Columns.grown(values.length));
        }
        return at;
    }

    /** Counts a string or a list that a new fact holds, since ones that keep growing fill the heap with few rows. */
    public void weigh(int length) {
        inventedLength += length;
        if (inventedLength / LENGTH_PER_FACT > limit) {
            throw endless("has made values as large as " + limit + " rows");
        }
    }

    private MochiQueryException endless(String excess) {
        return new MochiQueryException(
                site,
                "the relation " + name + " " + excess + ", and its rules may never end."
                        + " Bound them with a condition, or raise -Amochi.datalog.maxRows");
    }

    public int size() {
        return size;
    }

    /** The test of a loop over the facts, which sees those that it adds. It is also where an interrupt is noticed. */
    public boolean has(int fact) {
        if (Thread.currentThread().isInterrupted()) {
            throw new MochiQueryException(site, "the thread was interrupted at the relation " + name);
        }
        return fact < size;
    }

    public int get(int fact, int column) {
        return values[fact * arity + column];
    }

    int arity() {
        return arity;
    }
}
