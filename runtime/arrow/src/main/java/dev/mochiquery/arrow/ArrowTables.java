package dev.mochiquery.arrow;

import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.Table;
import java.io.IOException;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.dictionary.DictionaryProvider.MapDictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowReader;

/**
 * Copies the tables that {@code @MochiTable} generates to and from Arrow's vectors, column by column. Types are converted
 * and columns are found as {@code save} and {@code load} do it.
 *
 * <p>A value that does not fit throws {@link MochiQueryException}, which names its column and its row, counted from 1. A
 * builder that was being filled is then of no further use. Nothing that is passed in is closed or kept.
 */
public final class ArrowTables {
    private ArrowTables() {}

    /** One batch with all the rows, which the caller closes. If this throws, it has freed what it allocated. */
    public static VectorSchemaRoot toArrow(Table<?> table, BufferAllocator allocator) {
        return new TableExport(table).toRoot(allocator);
    }

    /** Adds a batch's rows to a builder, such as {@code new OrderTable.Builder()}, and builds the table. */
    public static <T, R extends Table<T>> R toTable(VectorSchemaRoot batch, Table.Builder<T, R> builder) {
        return toTable(List.of(batch), builder);
    }

    /** The same, for a batch that has dictionary-encoded columns. */
    public static <T, R extends Table<T>> R toTable(
            VectorSchemaRoot batch, DictionaryProvider dictionaries, Table.Builder<T, R> builder) {
        return toTable(List.of(batch), dictionaries, builder);
    }

    /** The same, for several batches. Each is read before the next is asked for, so they may all be one root. */
    public static <T, R extends Table<T>> R toTable(
            Iterable<? extends VectorSchemaRoot> batches, Table.Builder<T, R> builder) {
        return toTable(batches, new MapDictionaryProvider(), builder);
    }

    /** The same, for several batches that have dictionary-encoded columns. */
    public static <T, R extends Table<T>> R toTable(
            Iterable<? extends VectorSchemaRoot> batches,
            DictionaryProvider dictionaries,
            Table.Builder<T, R> builder) {
        TableImport<T, R> table = new TableImport<>(builder, dictionaries);
        batches.forEach(table::add);
        return table.build();
    }

    /** The same, for the batches that a reader has left. */
    public static <T, R extends Table<T>> R toTable(ArrowReader reader, Table.Builder<T, R> builder)
            throws IOException {
        TableImport<T, R> table = new TableImport<>(builder, reader);
        table.requireColumns(reader.getVectorSchemaRoot().getSchema().getFields());
        while (reader.loadNextBatch()) {
            table.add(reader.getVectorSchemaRoot());
        }
        return table.build();
    }
}
