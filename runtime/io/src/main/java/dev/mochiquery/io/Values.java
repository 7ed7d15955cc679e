package dev.mochiquery.io;

import dev.mochiquery.io.format.Limits;
import dev.mochiquery.runtime.MochiQueryException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one record, the elements of one list or the entries of one map, on their way between generated code and
 * a file. {@link Kind} says how each is held. A row's own instance is used again for the next row, and a nested one is
 * not.
 */
public final class Values {
    private static final int FIRST_CAPACITY = 4;

    private long[] numbers;
    private @Nullable Object[] objects;
    private boolean[] isPresent;
    private int size;

    /** For values that are being saved: where the query does that, and how many records are around them. */
    private final String site;

    private final int depth;

    /** With this many places, which are all none. */
    public Values(int size) {
        this(size, "", 0);
    }

    Values(int size, String site, int depth) {
        this.site = site;
        this.depth = depth;
        this.size = size;
        numbers = new long[size];
        objects = new Object[size];
        isPresent = new boolean[size];
    }

    public int size() {
        return size;
    }

    /** Adds a place that is none, and gives its index. */
    public int add() {
        if (size == numbers.length) {
            int capacity = Math.max(FIRST_CAPACITY, Math.addExact(size, size / 2));
            numbers = Arrays.copyOf(numbers, capacity);
            objects = Arrays.copyOf(objects, capacity);
            isPresent = Arrays.copyOf(isPresent, capacity);
        }
        return size++;
    }

    public boolean has(int index) {
        return isPresent[index];
    }

    public long getLong(int index) {
        return numbers[index];
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(numbers[index]);
    }

    public boolean getBoolean(int index) {
        return numbers[index] != 0;
    }

    /** An object that is present. For none it is null. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"}) // The place's kind decides its class.
    public <T> T get(int index) {
        return (T) objects[index];
    }

    public void setNone(int index) {
        isPresent[index] = false;
        objects[index] = null;
    }

    public void setLong(int index, long value) {
        isPresent[index] = true;
        numbers[index] = value;
    }

    public void setDouble(int index, double value) {
        setLong(index, Double.doubleToRawLongBits(value));
    }

    public void setBoolean(int index, boolean value) {
        setLong(index, value ? 1 : 0);
    }

    public void set(int index, @Nullable Object value) {
        isPresent[index] = value != null;
        objects[index] = value;
    }

    /** Puts new values of this size into a place, and returns them to be filled. */
    public Values nest(int index, int places) {
        if (depth + 2 >= Limits.DEPTH) {
            throw new MochiQueryException(
                    site,
                    "a row is nested nearly " + Limits.DEPTH
                            + " deep. If its objects refer to each other in a circle, select the fields to save",
                    null);
        }
        Values nested = new Values(places, site, depth + 1);
        set(index, nested);
        return nested;
    }

    /** Nested values are shared with the copy. */
    public Values copy() {
        Values copy = new Values(size);
        System.arraycopy(numbers, 0, copy.numbers, 0, size);
        System.arraycopy(objects, 0, copy.objects, 0, size);
        System.arraycopy(isPresent, 0, copy.isPresent, 0, size);
        return copy;
    }
}
