package dev.mochiquery.io.json;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.util.Optional;

/**
 * Rows whose keys the option {@code columns} names. One row may lack a key, but a name that all of them lack is a slip.
 * A file is searched for each before its first row is handed on, since a query may stop early or act on each row. A
 * stream can be read only once, so it is refused at its end.
 */
final class NamedKeySource implements RowSource {
    private final ValueReader reader;
    private final RowSource source;
    private boolean hasEnded;

    private NamedKeySource(Syntax syntax, Input input, Column rows, Options options) throws IOException {
        reader = new ValueReader(rows, syntax);
        source = syntax.read(input, reader, options);
    }

    static RowSource open(Syntax syntax, Input input, Column rows, Options options) throws IOException {
        Optional<Input> again = input.again();
        if (again.isPresent()) {
            // Columns remember the conventions of what they have read, so the search has its own.
            Column unread = Column.ofRows(rows.type(), options);
            try (Input ahead = again.get();
                    NamedKeySource search = new NamedKeySource(syntax, ahead, unread, options)) {
                search.findKeys(new Values(rows.parts().size()), options.handlesErrors());
            }
        }
        return new NamedKeySource(syntax, input, rows, options);
    }

    /** Any other fault is left to the load itself, which reports it with its position if the query gets that far. */
    private void findKeys(Values row, boolean passesBadRows) {
        boolean hasMore = true;
        while (hasMore && !reader.hasMetNamedKeys()) {
            try {
                hasMore = source.next(row);
            } catch (BadRow bad) {
                if (!passesBadRows) {
                    return;
                }
            } catch (IOException | BadFile unreadable) {
                return;
            }
        }
        reader.requireNamedKeys();
    }

    @Override
    public boolean next(Values row) throws IOException {
        hasEnded = !source.next(row);
        if (hasEnded) {
            reader.requireNamedKeys();
        }
        return !hasEnded;
    }

    @Override
    public String position() {
        return hasEnded ? "" : source.position();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
