package dev.mochiquery.runtime;

import java.time.Duration;
import java.time.Instant;

/**
 * Where windows lie: number {@code k} starts at {@code k * step} and is {@code size} long. A point is a time in
 * milliseconds or a position in the input. Nothing here multiplies longs, so that extreme points cannot overflow.
 */
record WindowGrid(long size, long step, boolean isTime) {
    /** The first window that ends after the point. In a gap, that is one more than {@link #last}. */
    long first(long point) {
        long earlier = Math.floorDiv(size - 1 - Math.floorMod(point, step), step);
        long first = earlier < 0 ? last(point) + 1 : Millis.before(last(point), earlier);
        return isTime ? first : Math.max(first, 0);
    }

    /** The last window that starts at or before the point. */
    long last(long point) {
        return Math.floorDiv(point, step);
    }

    /** How far back the latest start or end of a window is; 0 if there is one at the point. */
    long sinceEdge(long point) {
        return Math.min(Math.floorMod(point, step), sinceEnd(point));
    }

    /** How far ahead the next start or end of a window is; at least 1. */
    long untilEdge(long point) {
        return Math.min(step - Math.floorMod(point, step), untilEnd(point));
    }

    /** How far ahead the next end of a window is; at least 1. */
    long untilEnd(long point) {
        return step - sinceEnd(point);
    }

    private long sinceEnd(long point) {
        return Math.floorMod(Math.floorMod(point, step) - size % step, step);
    }

    Instant start(long window) {
        if (!isTime) {
            throw new IllegalStateException("A count window has no time");
        }
        return Instant.EPOCH.plus(Duration.ofMillis(step).multipliedBy(window));
    }

    Instant end(long window) {
        return start(window).plusMillis(size);
    }

    String describe() {
        String length = describe(size);
        return size == step ? length : length + " every " + describe(step);
    }

    private String describe(long length) {
        return isTime ? Duration.ofMillis(length).toString() : length + " events";
    }
}
