package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A set of Datalog facts, in the order in which they were derived. Each value is a number from a table of keys.
 *
 * <p>It is fastest for a rule whose innermost loop varies only the last value.
 */
public final class Relation {
    /** An invented value of this many characters or elements takes about as much memory as a fact. */
    private static final int LENGTH_PER_FACT = 16;

    private static final int DIGITS_PER_EXTRA_LENGTH = 1_024;

    private final String site;
    private final String name;
    private final int arity;
    private final TupleNumbers prefixes;
    private final LastValues lastValues = new LastValues();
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

    /**
     * True only for a fact that is here, but not for each one. Most pairs that a dense recursion derives are old, and
     * this turns them away in the rule's own loop: {@link #add} is too large for the JIT to inline.
     */
    public boolean plainlyContains(int first, int last) {
        return lastValues.plainlyContains(first, last);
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

    /** Counts a value that a new fact holds, since ones that keep growing fill the heap with few rows. */
    public void weigh(@Nullable Object invented) {
        inventedLength += lengthOf(invented);
        if (inventedLength / LENGTH_PER_FACT > limit) {
            throw endless("has made values as large as " + limit + " rows");
        }
    }

    private static long lengthOf(@Nullable Object value) {
        if (value instanceof Collection<?> elements) {
            return elements.stream().mapToLong(element -> 1 + lengthOf(element)).sum();
        }
        if (value instanceof BigDecimal number) {
            // It grows as the time to multiply does: a rule that squares would take hours to fill the heap.
            long digits = Math.max(number.precision(), Math.abs((long) number.scale()));
            return digits + digits * digits / DIGITS_PER_EXTRA_LENGTH;
        }
        return value instanceof String text ? text.length() : 0;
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

    /** The test of a loop over the facts. */
    public boolean has(int fact) {
        checkInterrupt();
        return fact < size;
    }

    void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new MochiQueryException(site, "the thread was interrupted at the relation " + name);
        }
    }

    boolean differOnlyInLast(int fact, int other) {
        if (arity == 2) {
            return values[2 * fact] == values[2 * other];
        }
        for (int column = 0; column < arity - 1; column++) {
            if (get(fact, column) != get(other, column)) {
                return false;
            }
        }
        return true;
    }

    public int get(int fact, int column) {
        return values[fact * arity + column];
    }

    int arity() {
        return arity;
    }
}
