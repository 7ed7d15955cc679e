package dev.mochiquery.avro;

import static dev.mochiquery.io.format.BadFile.damaged;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import org.apache.avro.Schema;

/** Decodes rows straight from a file's blocks. */
final class AvroSource implements RowSource {
    private final ContainerReader container;
    private final Cursor cursor = new Cursor();
    private final ValueReader reader;
    private final ValueReader skipper;
    private long leftInBlock;
    private long count;

    AvroSource(ContainerReader container, Column rows) {
        this.container = container;
        try {
            Schema schema = container.schema();
            Skippers skippers = new Skippers();
            reader = new ValueReaders(skippers).ofRows(schema, rows);
            skipper = skippers.of(schema);
        } catch (StackOverflowError tooDeep) {
            // Records that each name the one before are as deep as they like in shallow JSON.
            throw new BadFile("its schema is nested too deeply");
        }
    }

    @Override
    public boolean next(Values row) throws IOException {
        count++;
        while (leftInBlock == 0) {
            if (cursor.remaining() > 0) {
                throw damaged("a block has more bytes than its rows need");
            }
            ContainerReader.Block block = container.next();
            if (block == null) {
                return false;
            }
            cursor.open(block.bytes());
            leftInBlock = block.rows();
        }
        leftInBlock--;
        try {
            read(row);
        } catch (IOException undecodable) {
            throw damaged("a row does not match the file's schema");
        }
        return true;
    }

    private void read(Values row) throws IOException {
        cursor.startRow();
        try {
            reader.read(cursor, row, 0);
        } catch (BadRow bad) {
            // Only the end of this row tells where the next one starts.
            cursor.restartRow();
            skipper.read(cursor, row, 0);
            throw bad;
        }
    }

    @Override
    public String position() {
        return "row " + count;
    }

    @Override
    public void close() {}
}
