package dev.mochiquery.io.json;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** JSON Lines with a parser for each line, so that a malformed line spoils no other. */
final class LineSource implements RowSource {
    private final Lines lines;
    private final Function<Reader, JsonParser> parsers;
    private final ValueReader rows;
    private long line;

    LineSource(Reader text, Function<Reader, JsonParser> parsers, ValueReader rows) {
        this.parsers = parsers;
        lines = new Lines(text);
        this.rows = rows;
    }

    @Override
    public boolean next(Values row) throws IOException {
        while (lines.nextLine()) {
            line++;
            try (JsonParser parser = parsers.apply(lines)) {
                if (parser.nextToken() != null) {
                    rows.readRow(parser, row);
                    if (parser.nextToken() != null) {
                        throw new BadRow("", "the line has more after the end of its row");
                    }
                    return true;
                }
            } catch (JacksonException failure) {
                Problems.throwIfFromStream(failure);
                throw new BadRow(
                        "",
                        Problems.isEarlyEnd(failure)
                                ? "the line ends in the middle of its row"
                                : Problems.describe(failure, JsonSyntax.LINES));
            }
        }
        return false;
    }

    @Override
    public String position() {
        return "line " + line;
    }

    @Override
    public void close() {}

    /** Text that seems to end at the end of each line. Unlike {@code readLine}, it never holds a whole one. */
    private static final class Lines extends Reader {
        private static final int BUFFER_SIZE = 1 << 13;

        private final Reader text;
        private final char[] buffer = new char[BUFFER_SIZE];
        private int next;
        private int end;
        private boolean hasStarted;

        Lines(Reader text) {
            this.text = text;
        }

        /** Drops the rest of this line, and returns whether there is another. */
        boolean nextLine() throws IOException {
            if (hasStarted) {
                while (hasMore() && !isLineEnd(buffer[next])) {
                    next++;
                }
                if (hasMore() && buffer[next++] == '\r' && hasMore() && buffer[next] == '\n') {
                    next++;
                }
            }
            hasStarted = true;
            return hasMore();
        }

        private static boolean isLineEnd(char character) {
            return character == '\n' || character == '\r';
        }

        private boolean hasMore() throws IOException {
            if (next == end) {
                next = 0;
                end = text.read(buffer);
            }
            return next < end;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (!hasMore() || isLineEnd(buffer[next])) {
                return -1;
            }
            int start = next;
            int limit = start + Math.min(length, end - start);
            int stop = start;
            while (stop < limit && !isLineEnd(buffer[stop])) {
                stop++;
            }
            System.arraycopy(buffer, start, into, offset, stop - start);
            next = stop;
            return stop - start;
        }

        @Override
        public void close() {}
    }
}
