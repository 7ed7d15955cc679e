package dev.mochiquery.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.ColumnOrder;
import org.jspecify.annotations.Nullable;

/** The statistics that some writers keep for each page of a column, apart from the pages. */
final class PageIndex {
    record Page(RowRange rows, @Nullable Statistics<?> statistics) {}

    private PageIndex() {}

    /**
     * A column without an index is like one page about which nothing is known. So is one whose limits are in an unknown
     * order, which the format says to ignore.
     */
    static List<Page> of(ColumnChunkMetaData chunk, long rows, ParquetFile file) throws IOException {
        if (chunk.getColumnIndexReference() == null
                || chunk.getOffsetIndexReference() == null
                || chunk.getPrimitiveType().columnOrder().equals(ColumnOrder.undefined())) {
            return List.of(new Page(new RowRange(0, rows), null));
        }
        try {
            ColumnIndex limits = Util.readColumnIndex(
                    file.from(chunk.getColumnIndexReference().getOffset()));
            List<PageLocation> locations = Util.readOffsetIndex(
                            file.from(chunk.getOffsetIndexReference().getOffset()))
                    .getPage_locations();
            return pages(chunk, rows, limits, locations);
        } catch (IOException | RuntimeException undecodable) {
            throw Damage.behind(undecodable, "an index of pages");
        }
    }

    private static List<Page> pages(
            ColumnChunkMetaData chunk, long rows, ColumnIndex limits, List<PageLocation> locations) {
        List<Page> pages = new ArrayList<>();
        long start = 0;
        for (int i = 0; i < locations.size(); i++) {
            long end = i + 1 < locations.size() ? locations.get(i + 1).getFirst_row_index() : rows;
            if (end < start) {
                throw Damage.found("an index of pages is out of order");
            }
            Statistics.Builder statistics = Statistics.getBuilderForReading(chunk.getPrimitiveType());
            if (limits.getNull_pages().get(i)) {
                // The flag is believed only if the page's count of nones, where there is one, agrees with it.
                statistics.withNumNulls(
                        limits.isSetNull_counts() ? limits.getNull_counts().get(i) : end - start);
            } else {
                statistics
                        .withMin(bytes(limits.getMin_values().get(i)))
                        .withMax(bytes(limits.getMax_values().get(i)));
            }
            pages.add(new Page(new RowRange(start, end), statistics.build()));
            start = end;
        }
        if (start != rows) {
            throw Damage.found("an index of pages is empty");
        }
        return pages;
    }

    private static byte[] bytes(ByteBuffer limit) {
        return Binary.fromConstantByteBuffer(limit).getBytes();
    }
}
