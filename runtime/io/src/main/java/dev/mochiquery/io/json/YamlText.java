package dev.mochiquery.io.json;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Limits;
import java.io.IOException;
import java.io.Reader;

/**
 * Feeds SnakeYAML's scanner, which sets no limit on one value, copies all that it has of a value with each read, and
 * takes a short read for the end of the text when it looks ahead.
 */
final class YamlText extends Reader {
    static final int LARGEST_READ = 1 << 19;
    private static final int USUAL_READ = 1 << 12;

    private final Reader text;
    private int readSinceEvent;

    YamlText(Reader text) {
        this.text = text;
    }

    /** Says that the scanner has got to the end of something. */
    void eventEnded() {
        readSinceEvent = 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (readSinceEvent > Limits.FIELD_SIZE + LARGEST_READ) {
            throw new BadFile(Limits.TOO_LONG + ", or a quote is not closed");
        }
        // The scanner needs a place to spare, for the second half of a surrogate pair.
        int wanted = Math.min(Math.max(1, length - 1), Math.max(USUAL_READ, readSinceEvent));
        int count = 0;
        while (count < wanted) {
            int more = text.read(into, offset + count, wanted - count);
            if (more < 0) {
                break;
            }
            count += more;
        }
        readSinceEvent += count;
        return count == 0 ? -1 : count;
    }

    @Override
    public void close() {}
}
