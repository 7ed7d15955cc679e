package dev.mochiquery.arrow;

import dev.mochiquery.io.Values;

/** Puts the values of one vector, as it was when the reader was made. */
@FunctionalInterface
interface VectorReader {
    void read(int at, Values into, int index);
}
