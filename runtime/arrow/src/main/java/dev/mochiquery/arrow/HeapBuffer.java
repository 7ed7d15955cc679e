package dev.mochiquery.arrow;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;

/** One of a vector's buffers while it is filled. That is faster on the heap, as Arrow checks each write to its own. */
final class HeapBuffer {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final boolean IS_LITTLE_ENDIAN = ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder());

    /** All are zero from {@link #size} on. */
    private byte[] bytes = new byte[0];

    private int size;

    int size() {
        return size;
    }

    /** Returns where they start. Throws {@link ArithmeticException} at 2 GB. */
    int addZeros(int count) {
        int start = size;
        size = Math.addExact(start, count);
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, size + size / 2));
        }
        return start;
    }

    void addInt(int value) {
        int start = addZeros(Integer.BYTES);
        INTS.set(bytes, start, value);
    }

    void addLong(long value) {
        int start = addZeros(Long.BYTES);
        LONGS.set(bytes, start, value);
    }

    void add(byte[] more) {
        int start = addZeros(more.length);
        System.arraycopy(more, 0, bytes, start, more.length);
    }

    /** An integer of any width in bytes, which the value fits. */
    void add(long value, int width) {
        int start = addZeros(width);
        for (int i = 0; i < width; i++) {
            bytes[place(start, i, width)] = (byte) (value >> Math.min(i * Byte.SIZE, Long.SIZE - 1));
        }
    }

    void add(BigInteger value, int width) {
        byte[] digits = value.toByteArray();
        int start = addZeros(width);
        for (int i = 0; i < width; i++) {
            bytes[place(start, i, width)] = i < digits.length ? digits[digits.length - 1 - i] : (byte) (digits[0] >> 7);
        }
    }

    private static int place(int start, int significance, int width) {
        return start + (IS_LITTLE_ENDIAN ? significance : width - 1 - significance);
    }

    /** {@code index} is the number of bits so far. */
    void addBit(int index, boolean value) {
        if (index % Byte.SIZE == 0) {
            addZeros(1);
        }
        bytes[size - 1] |= (byte) ((value ? 1 : 0) << (index % Byte.SIZE));
    }

    /** Leaves this empty. */
    ArrowBuf moveTo(BufferAllocator allocator) {
        ArrowBuf buffer = allocator.buffer(size);
        buffer.setBytes(0, bytes, 0, size);
        Arrays.fill(bytes, 0, size, (byte) 0);
        size = 0;
        return buffer;
    }
}
