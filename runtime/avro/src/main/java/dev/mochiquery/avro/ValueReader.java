package dev.mochiquery.avro;

import dev.mochiquery.io.Values;
import java.io.IOException;

/** Passes one value, and puts it unless it is not wanted. */
@FunctionalInterface
interface ValueReader {
    void read(Cursor in, Values into, int index) throws IOException;
}
