package dev.mochiquery.runtime;

/**
 * Cuts the span of some sorted codes into equal stretches, and knows where each starts. If the codes are evenly spread, a
 * search then takes a step or two, and it never takes more than it would without.
 */
final class CodeDirectory {
    private final long min;
    private final long max;
    private final int shift;
    private final int[] starts;

    /** There is at least one code. */
    CodeDirectory(long[] sorted) {
        min = sorted[0];
        max = sorted[sorted.length - 1];
        shift = Math.max(0, Long.numberOfLeadingZeros(sorted.length) - Long.numberOfLeadingZeros(max - min));
        starts = new int[stretchOf(max) + 2];
        for (long code : sorted) {
            starts[stretchOf(code) + 1]++;
        }
        for (int stretch = 1; stretch < starts.length; stretch++) {
            starts[stretch] += starts[stretch - 1];
        }
    }

    /** A code outside the span belongs to the nearest stretch. */
    int stretchOf(long code) {
        return (int) ((Math.max(min, Math.min(code, max)) - min) >>> shift);
    }

    int start(int stretch) {
        return starts[stretch];
    }
}
