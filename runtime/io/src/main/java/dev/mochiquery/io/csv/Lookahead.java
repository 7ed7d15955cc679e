package dev.mochiquery.io.csv;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, whose first lines can be looked at apart from reading it. A failure to read waits until all the text before
 * it has been handed over, so that it is reported at its own line.
 */
final class Lookahead extends Reader {
    private static final int CHUNK = 1 << 10;
    private static final int MAX_AHEAD = 1 << 21;

    /** So much of the start stays to be looked at while it is read. */
    private static final int KEPT = 1 << 16;

    private final Reader text;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private char[] ahead = new char[CHUNK];
    private int filled;
    private int scanned;
    private int handedOver;
    private boolean hasEnded;

    /** Whether reading has gone beyond what is kept, so that nothing more can be added to that. */
    private boolean isPassed;

    private @Nullable IOException failure;

    Lookahead(Reader text) {
        this.text = text;
    }

    /** A line with its end, counted from zero. Null if the file ends or fails before that, or it is too far ahead. */
    @Nullable
    String line(int number) {
        while (lineStarts.size() <= number + 1) {
            if (!findLineEnd()) {
                return null;
            }
        }
        return new String(ahead, lineStarts.get(number), lineStarts.get(number + 1) - lineStarts.get(number));
    }

    private boolean findLineEnd() {
        while (hasAhead()) {
            char character = ahead[scanned++];
            if (character == '\n' || (character == '\r' && !(hasAhead() && ahead[scanned] == '\n'))) {
                return lineStarts.add(scanned);
            }
        }
        return hasEnded && !isPassed && scanned > lineStarts.get(lineStarts.size() - 1) && lineStarts.add(scanned);
    }

    private boolean hasAhead() {
        return hasKept(scanned, MAX_AHEAD);
    }

    private boolean hasKept(int position, int limit) {
        while (position == filled && !hasEnded && !isPassed && failure == null && filled < limit) {
            if (filled == ahead.length) {
                ahead = Arrays.copyOf(ahead, 2 * filled);
            }
            filled += fetch(ahead, filled, ahead.length - filled);
        }
        return position < filled;
    }

    private int fetch(char[] into, int offset, int length) {
        // A decoder that meets a bad byte does not say how much it decoded before it, but the zeros that are left do.
        Arrays.fill(into, offset, offset + length, '\0');
        try {
            int count = text.read(into, offset, length);
            hasEnded = count < 0;
            return Math.max(count, 0);
        } catch (IOException unreadable) {
            failure = unreadable;
            int count = 0;
            while (unreadable instanceof CharacterCodingException && count < length && into[offset + count] != 0) {
                count++;
            }
            return count;
        }
    }

    /** Whether all of the file has been looked at. */
    boolean hasEnded() {
        return hasEnded;
    }

    boolean startsWith(String start) {
        line(0);
        return filled >= start.length() && new String(ahead, 0, start.length()).equals(start);
    }

    /** How many whole lines have been looked at. */
    int linesSeen() {
        return lineStarts.size() - 1;
    }

    void throwAnyFailure() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    /** Has reading start at a line that has been looked at, or at the one after them. */
    void skipTo(int line) {
        handedOver = lineStarts.get(line);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int count = hasKept(handedOver, KEPT) ? Math.min(length, filled - handedOver) : 0;
        System.arraycopy(ahead, handedOver, into, offset, count);
        handedOver += count;
        while (count == 0 && length > 0 && !hasEnded) {
            throwAnyFailure();
            isPassed = true;
            count = fetch(into, offset, length);
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
