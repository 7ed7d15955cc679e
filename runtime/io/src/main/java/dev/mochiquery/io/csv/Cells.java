package dev.mochiquery.io.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.text.Spaces;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The row that the library is reading. It keeps the characters of the wanted cells, and makes no object. They are
 * converted only once the row has turned out whole, so that a value in the wrong column cannot settle a convention.
 */
final class Cells extends CsvCallbackHandler<Cells> {
    private static final int FIRST_CAPACITY = 256;

    private final boolean[] isWanted;
    private final boolean[] cannotBeText;
    private final char[][] header;
    private final int[] starts;
    private final int[] lengths;
    private final boolean[] isQuoted;
    private char[] characters = new char[FIRST_CAPACITY];
    private int size;

    private long line;
    private int count;
    private boolean isBlank;
    private boolean hasEmptyText;
    private boolean quotesEverything;
    private boolean isLikeHeader;
    private boolean hasValueBeyondHeader;
    private boolean hasOversizedCell;

    /** Each array has a place for each cell of a row. */
    Cells(Layout layout, boolean[] isWanted, boolean[] cannotBeText) {
        this.isWanted = isWanted;
        this.cannotBeText = cannotBeText;
        header = layout.header().stream().map(String::toCharArray).toArray(char[][]::new);
        starts = new int[isWanted.length];
        lengths = new int[isWanted.length];
        isQuoted = new boolean[isWanted.length];
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        line = startingLineNumber;
        size = 0;
        count = 0;
        isBlank = true;
        hasEmptyText = false;
        quotesEverything = false;
        isLikeHeader = header.length > 0;
        hasValueBeyondHeader = false;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int place = count;
        if (isBlank || isLikeHeader || place >= header.length || length > Limits.FIELD_SIZE) {
            inspect(place, buffer, offset, length, quoted);
        } else {
            count = place + 1;
        }
        if (place < isWanted.length && isWanted[place]) {
            if (characters.length - size < length) {
                characters = Arrays.copyOf(characters, Math.addExact(size, Math.max(length, FIRST_CAPACITY)));
            }
            System.arraycopy(buffer, offset, characters, size, length);
            starts[place] = size;
            lengths[place] = length;
            isQuoted[place] = quoted;
            size += length;
        }
    }

    /** After the first cell of an ordinary row, there is nothing left to find out. */
    private void inspect(int place, char[] buffer, int offset, int length, boolean quoted) {
        count = place == Integer.MAX_VALUE ? place : place + 1;
        hasOversizedCell |= length > Limits.FIELD_SIZE;
        boolean isEmpty = Spaces.isBlank(buffer, offset, length);
        isBlank &= isEmpty;
        if (isEmpty && quoted) {
            hasEmptyText = true;
            quotesEverything |= place < cannotBeText.length && cannotBeText[place];
        }
        if (place >= header.length) {
            hasValueBeyondHeader |= !isEmpty && header.length > 0;
        } else if (isLikeHeader) {
            // Each of several files that were joined may start with a byte-order mark.
            int start = length > 0 && buffer[offset] == '\uFEFF' ? offset + 1 : offset;
            isLikeHeader = Arrays.equals(buffer, start, offset + length, header[place], 0, header[place].length);
        }
    }

    /**
     * Leaves out a blank row. An empty cell in quotes is empty text, and so a value, unless a cell that cannot be text has
     * them too.
     */
    @Override
    protected @Nullable Cells buildRecord() {
        return isBlank && (!hasEmptyText || quotesEverything) ? null : this;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected void setEmpty() {
        // The row stays blank.
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        throw new IllegalStateException("comments are not turned on");
    }

    /** Where the row starts, counted from one at the first line that the library was given. */
    long line() {
        return line;
    }

    boolean isLikeHeader() {
        return isLikeHeader;
    }

    boolean hasValueBeyondHeader() {
        return hasValueBeyondHeader;
    }

    boolean hasOversizedCell() {
        return hasOversizedCell;
    }

    char[] characters() {
        return characters;
    }

    int start(int place) {
        return starts[place];
    }

    int length(int place) {
        return lengths[place];
    }

    boolean isNone(int place) {
        int length = lengths[place];
        return length <= SeparatedFormat.NONE.length()
                && !isQuoted[place]
                && (length == 0
                        || (length == SeparatedFormat.NONE.length()
                                && characters[starts[place]] == SeparatedFormat.NONE.charAt(0)
                                && characters[starts[place] + 1] == SeparatedFormat.NONE.charAt(1)));
    }
}
