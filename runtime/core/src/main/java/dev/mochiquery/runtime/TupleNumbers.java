package dev.mochiquery.runtime;

/** Gives small numbers to tuples of small numbers. A tuple of one is its own number. */
final class TupleNumbers {
    /** Each numbers the pairs of what the one before gave and one more value. */
    private final LongKeys[] levels;

    private final int width;

    /** Only the first {@code width} values of a tuple count. */
    TupleNumbers(int width) {
        this.width = width;
        levels = new LongKeys[Math.max(0, width - 1)];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = new LongKeys();
        }
    }

    int add(int[] tuple) {
        int number = width == 0 ? 0 : tuple[0];
        for (int i = 1; i < width; i++) {
            number = levels[i - 1].add(LongKeys.pack(number, tuple[i], Integer.SIZE));
        }
        return number;
    }

    /** -1 if it was never added. */
    int find(int[] tuple) {
        int number = width == 0 ? 0 : tuple[0];
        for (int i = 1; i < width; i++) {
            number = levels[i - 1].find(LongKeys.pack(number, tuple[i], Integer.SIZE));
        }
        return number;
    }
}
