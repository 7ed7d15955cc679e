package dev.mochiquery.io;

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

    /** With this many places, which are all none. */
    public Values(int size) {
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

    /** Nested values are shared with the copy. */
    public Values copy() {
        Values copy = new Values(size);
        System.arraycopy(numbers, 0, copy.numbers, 0, size);
        System.arraycopy(objects, 0, copy.objects, 0, size);
        System.arraycopy(isPresent, 0, copy.isPresent, 0, size);
        return copy;
    }
}
