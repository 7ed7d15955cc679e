package dev.mochiquery.parquet;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.io.IOException;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;

/** Reads one of the file's columns, one row group after another. The library calls it back with each value. */
final class LeafReader extends PrimitiveConverter implements FieldReader {
    private final ColumnDescriptor descriptor;
    private final Column column;
    private final Decoder decoder;
    private final int level;
    private final boolean holdsObjects;

    @SuppressWarnings("NullAway.Init") // Set for each row group.
    private ColumnReader entries;

    @SuppressWarnings("NullAway.Init") // Set by the library before it uses one.
    private Dictionary dictionary;

    /** Those entries of the dictionary that a row has needed so far. */
    private Values converted = new Values(0);

    private long entriesLeft;
    private long rowsDone;
    private Values into = new Values(0);
    private int index;

    LeafReader(ColumnDescriptor descriptor, Column column) {
        this.descriptor = descriptor;
        this.column = column;
        decoder = new Decoder(descriptor.getPrimitiveType(), column);
        level = descriptor.getMaxDefinitionLevel();
        holdsObjects = switch (column.type().kind()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> false;
            default -> true;
        };
    }

    Column column() {
        return column;
    }

    Decoder decoder() {
        return decoder;
    }

    /** Whether the query requires a value, and the row group is not known to have one in each row. */
    boolean mayLackValueIn(BlockMetaData group) {
        if (!column.type().isRequired() || descriptor.getMaxDefinitionLevel() == 0) {
            return false;
        }
        Statistics<?> statistics = chunkIn(group).getStatistics();
        return statistics == null || !statistics.isNumNullsSet() || statistics.getNumNulls() > 0;
    }

    ColumnChunkMetaData chunkIn(BlockMetaData group) {
        for (ColumnChunkMetaData chunk : group.getColumns()) {
            if (Arrays.equals(chunk.getPath().toArray(), descriptor.getPath())) {
                return chunk;
            }
        }
        throw Damage.found("a row group lacks the column '" + column.path() + "'");
    }

    void start(ParquetFile file, BlockMetaData group, RowRange rows) throws IOException {
        Pages pages = new Pages(file, chunkIn(group));
        // Under a list, only decoding a page tells how many rows it has.
        rowsDone = descriptor.getMaxRepetitionLevel() == 0 ? pages.narrowTo(rows) : 0;
        entriesLeft = pages.getTotalValueCount();
        // Not told who wrote the file, the library allows for the faults of every writer.
        entries = new ColumnReaderImpl(descriptor, pages, this, null);
        skipToRow(rows.start());
    }

    /** Checks that the row group's last row was also the column's. */
    void finish(long rows) {
        if (entriesLeft != 0 || rowsDone != rows) {
            throw outOfStep();
        }
    }

    /** Drops the rows before this one, or what is left of them. */
    void skipToRow(long row) {
        while (rowsDone < row) {
            skip();
        }
    }

    int definition() {
        return entries.getCurrentDefinitionLevel();
    }

    int repetition() {
        return entries.getCurrentRepetitionLevel();
    }

    @Override
    public void read(Values into, int index) {
        if (definition() == level) {
            this.into = into;
            this.index = index;
            entries.writeCurrentValueToConverter();
        } else {
            column.putNone(into, index);
        }
        advance();
    }

    @Override
    public void skip() {
        if (definition() == level) {
            entries.skip();
        }
        advance();
    }

    private void advance() {
        if (entriesLeft-- == 0) {
            throw outOfStep();
        }
        entries.consume();
        if (repetition() == 0) {
            rowsDone++;
        }
    }

    private RuntimeException outOfStep() {
        return Damage.found("the column '" + column.path() + "' does not have as many rows as its row group");
    }

    @Override
    public LeafReader witness() {
        return this;
    }

    /** Rows must not share an array, which their owner may change. */
    @Override
    public boolean hasDictionarySupport() {
        return column.type().kind() != Kind.BYTES;
    }

    @Override
    public void setDictionary(Dictionary dictionary) {
        this.dictionary = dictionary;
        converted = new Values(dictionary.getMaxId() + 1);
    }

    @Override
    public void addValueFromDictionary(int id) {
        if (!converted.has(id)) {
            decoder.putBoxed(converted, id, entry(id));
        }
        if (!converted.has(id)) {
            // Text such as N/A can stand for none.
            into.setNone(index);
        } else if (holdsObjects) {
            into.set(index, converted.get(id));
        } else {
            into.setLong(index, converted.getLong(id));
        }
    }

    private Object entry(int id) {
        return switch (descriptor.getPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> dictionary.decodeToBoolean(id);
            case INT32 -> dictionary.decodeToInt(id);
            case INT64 -> dictionary.decodeToLong(id);
            case FLOAT -> dictionary.decodeToFloat(id);
            case DOUBLE -> dictionary.decodeToDouble(id);
            case INT96, BINARY, FIXED_LEN_BYTE_ARRAY -> dictionary.decodeToBinary(id);
        };
    }

    @Override
    public void addBoolean(boolean value) {
        column.putBoolean(into, index, value);
    }

    @Override
    public void addInt(int value) {
        decoder.putInt(into, index, value);
    }

    @Override
    public void addLong(long value) {
        decoder.putLong(into, index, value);
    }

    @Override
    public void addFloat(float value) {
        column.putFloat(into, index, value);
    }

    @Override
    public void addDouble(double value) {
        column.putDouble(into, index, value);
    }

    @Override
    public void addBinary(Binary value) {
        decoder.putBinary(into, index, value);
    }
}
