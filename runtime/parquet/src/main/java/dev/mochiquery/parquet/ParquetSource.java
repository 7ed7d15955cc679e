package dev.mochiquery.parquet;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Bound;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.MessageType;

/** The rows of those row groups and pages that a query's bounds do not rule out. */
final class ParquetSource implements RowSource {
    private final ParquetFile file;
    private final MessageType schema;
    private final Iterator<BlockMetaData> groups;
    private final List<StatisticsFilter> filters = new ArrayList<>();
    private final List<LeafReader> leaves;
    private final FieldReader[] readers;
    private final int[] fields;

    private long rowsBeforeGroup;
    private long groupSize;

    /** The rows of this group that have been started or skipped. */
    private long started;

    /** The row of this group from which the rest are ruled out. */
    private long end;

    private boolean wasRejected;

    ParquetSource(Path path, Column rows, List<Bound> bounds) throws IOException {
        file = new ParquetFile(path);
        try {
            ParquetMetadata footer = file.footer();
            schema = footer.getFileMetaData().getSchema();
            Projection projection = new Projection(schema, rows);
            groups = footer.getBlocks().iterator();
            leaves = projection.leaves();
            readers = projection.readers().toArray(FieldReader[]::new);
            fields = projection.used().stream().mapToInt(Integer::intValue).toArray();
            for (Bound bound : bounds) {
                int position = projection.used().indexOf(bound.field());
                if (position >= 0 && readers[position] instanceof LeafReader leaf) {
                    filters.add(new StatisticsFilter(leaf, bound));
                }
            }
        } catch (IOException failure) {
            file.close();
            throw failure;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            file.close();
            throw Damage.behind(failure, "its footer");
        }
    }

    @Override
    public boolean next(Values row) throws IOException {
        try {
            if (wasRejected) {
                wasRejected = false;
                leaves.forEach(leaf -> leaf.skipToRow(started));
            }
            if (started == end && !nextGroup()) {
                return false;
            }
            started++;
            for (int i = 0; i < readers.length; i++) {
                readers[i].read(row, fields[i]);
            }
            return true;
        } catch (BadRow bad) {
            wasRejected = true;
            throw bad;
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            throw Damage.behind(failure, "a page");
        }
    }

    private boolean nextGroup() throws IOException {
        if (end > 0 && end == groupSize) {
            leaves.forEach(leaf -> leaf.finish(groupSize));
        }
        started = 0;
        end = 0;
        while (groups.hasNext()) {
            BlockMetaData group = groups.next();
            rowsBeforeGroup += groupSize;
            groupSize = checkedSize(group);
            RowRange wanted = wantedIn(group);
            if (wanted.size() > 0) {
                for (LeafReader leaf : leaves) {
                    leaf.start(file, group, wanted);
                }
                started = wanted.start();
                end = wanted.end();
                return true;
            }
        }
        return false;
    }

    private RowRange wantedIn(BlockMetaData group) throws IOException {
        RowRange wanted = new RowRange(0, groupSize);
        // Where a value is required, its lack is an error that the user should see, as in any other format.
        if (Arrays.stream(readers)
                .anyMatch(reader -> reader instanceof LeafReader leaf && leaf.mayLackValueIn(group))) {
            return wanted;
        }
        for (int i = 0; i < filters.size() && wanted.size() > 0; i++) {
            wanted = wanted.intersection(filters.get(i).rowsIn(group, file));
        }
        return wanted;
    }

    /** A query that uses no column has nothing else to show that the count is wrong. */
    private long checkedSize(BlockMetaData group) {
        long size = group.getRowCount();
        for (ColumnChunkMetaData chunk : group.getColumns()) {
            long entries = chunk.getValueCount();
            boolean isRepeated = schema.getMaxRepetitionLevel(chunk.getPath().toArray()) > 0;
            if (size < 0 || (isRepeated ? entries < size : entries != size)) {
                throw Damage.found("a row group does not have as many rows as its columns");
            }
        }
        return size;
    }

    @Override
    public String position() {
        return started == 0 ? "" : "row " + (rowsBeforeGroup + started);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
