package dev.mochiquery.io.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.text.Spaces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The row that the library is reading. A plainly spelt cell goes from the library's buffer straight into its field. Any
 * other waits until the row has turned out whole, so that a value in the wrong column cannot settle a convention.
 */
final class Cells extends CsvCallbackHandler<Cells> {
    private record Waiting(CellReader reader, String text, boolean isQuoted) {}

    private final @Nullable CellReader[] readers;
    private final boolean[] cannotBeText;
    private final char[][] header;
    private final Values row;
    private final List<Waiting> waiting = new ArrayList<>();

    private long line;
    private int count;

    /** Cells before this position need no more inspection. */
    private int ordinaryCells;

    private boolean isBlank;
    private boolean hasEmptyText;
    private boolean quotesEverything;
    private boolean isLikeHeader;
    private boolean hasValueBeyondHeader;
    private boolean hasOversizedCell;

    /** Each array has a place for each cell of a row. A cell that the query does not use has no reader. */
    Cells(Layout layout, @Nullable CellReader[] readers, boolean[] cannotBeText, Values row) {
        this.readers = readers;
        this.cannotBeText = cannotBeText;
        this.row = row;
        header = layout.header().stream().map(String::toCharArray).toArray(char[][]::new);
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        line = startingLineNumber;
        count = 0;
        ordinaryCells = 0;
        isBlank = true;
        hasEmptyText = false;
        quotesEverything = false;
        isLikeHeader = header.length > 0;
        hasValueBeyondHeader = false;
        if (!waiting.isEmpty()) {
            waiting.clear();
        }
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int place = count++;
        if (place >= ordinaryCells || length > Limits.FIELD_SIZE) {
            inspect(place, buffer, offset, length, quoted);
        }
        CellReader reader = place < readers.length ? readers[place] : null;
        if (reader != null && !reader.readPlain(buffer, offset, length, quoted, row)) {
            waiting.add(new Waiting(reader, new String(buffer, offset, length), quoted));
        }
    }

    void readWaiting() {
        for (int i = 0; i < waiting.size(); i++) {
            Waiting cell = waiting.get(i);
            cell.reader.read(cell.text, cell.isQuoted, row);
        }
    }

    /** After the first cell of an ordinary row, there is nothing left to find out. */
    private void inspect(int place, char[] buffer, int offset, int length, boolean quoted) {
        count = Math.min(count, Integer.MAX_VALUE - 1);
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
        if (!isBlank && !isLikeHeader) {
            ordinaryCells = header.length > 0 ? header.length : readers.length;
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
}
