package dev.mochiquery.io.json;

import java.io.IOException;
import java.io.Writer;

/** Gathers the tiny strings that the YAML emitter writes. {@code BufferedWriter}'s lock took a sixth of a save. */
final class UnlockedBuffer extends Writer {
    private static final int SIZE = 1 << 13;

    private final Writer out;
    private final char[] buffer = new char[SIZE];
    private int count;

    UnlockedBuffer(Writer out) {
        this.out = out;
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        if (length > SIZE - count) {
            drain();
            out.write(text, offset, length);
        } else {
            text.getChars(offset, offset + length, buffer, count);
            count += length;
        }
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        drain();
        out.write(text, offset, length);
    }

    private void drain() throws IOException {
        out.write(buffer, 0, count);
        count = 0;
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        drain();
        out.close();
    }
}
