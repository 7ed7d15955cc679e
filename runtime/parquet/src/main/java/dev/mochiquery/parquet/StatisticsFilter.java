package dev.mochiquery.parquet;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Bound;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Tells from one column's statistics that no row of a row group, or of a page, can pass a bound. In any doubt, it says that one may.
 * The library has already dropped the statistics that old writers got wrong.
 */
record StatisticsFilter(LeafReader leaf, Bound bound) {
    /** The part of a row group outside which no row passes. */
    RowRange rowsIn(BlockMetaData group, ParquetFile file) throws IOException {
        ColumnChunkMetaData chunk = leaf.chunkIn(group);
        if (rulesOut(chunk.getStatistics(), group.getRowCount())) {
            return RowRange.NONE;
        }
        List<RowRange> kept = PageIndex.of(chunk, group.getRowCount(), file).stream()
                .filter(page -> !rulesOut(page.statistics(), page.rows().size()))
                .map(PageIndex.Page::rows)
                .toList();
        return kept.isEmpty()
                ? RowRange.NONE
                : new RowRange(kept.get(0).start(), kept.get(kept.size() - 1).end());
    }

    private boolean rulesOut(@Nullable Statistics<?> statistics, long rows) {
        if (statistics == null) {
            return false;
        } else if (!statistics.hasNonNullValue()) {
            return statistics.getNumNulls() == rows;
        }
        // Either may have been shortened, so it is only a limit, and need not be the value of any row.
        OptionalInt min = compareWithBound(statistics.genericGetMin());
        OptionalInt max = compareWithBound(statistics.genericGetMax());
        if (min.isEmpty() || max.isEmpty() || min.getAsInt() > max.getAsInt()) {
            return false;
        }
        // The limits leave out NaN, which a query puts above every number.
        boolean mayHaveNaN = leaf.decoder().meaning() == Meaning.FLOATING
                && !(statistics.isNanCountSet() && statistics.getNanCount() == 0);
        return switch (bound.comparison()) {
            case "==" -> min.getAsInt() > 0 || max.getAsInt() < 0;
            case "<" -> min.getAsInt() >= 0;
            case "<=" -> min.getAsInt() > 0;
            case ">" -> !mayHaveNaN && max.getAsInt() <= 0;
            case ">=" -> !mayHaveNaN && max.getAsInt() < 0;
            default -> false;
        };
    }

    /** The sign of a stored value minus the bound's, or empty where that says nothing about the rows. */
    private OptionalInt compareWithBound(Object stored) {
        Kind kind = leaf.column().type().kind();
        Meaning meaning = leaf.decoder().meaning();
        if (meaning == Meaning.TEXT && kind == Kind.STRING && bound.value() instanceof String text) {
            return compareText((Binary) stored, text);
        } else if (!meaning.keepsOrderAs(kind)) {
            return OptionalInt.empty();
        }
        Values limit = new Values(1);
        try {
            leaf.decoder().putBoxed(limit, 0, stored);
        } catch (BadRow doesNotFit) {
            return OptionalInt.empty();
        }
        return switch (kind) {
            case BOOLEAN -> compare(limit.getBoolean(0), bound.value());
            case BYTE, SHORT, INT, LONG -> compare(limit.getLong(0), bound.value());
            case FLOAT, DOUBLE -> compareFloats(limit.getDouble(0));
            default -> compare(limit.<Comparable<Object>>get(0), bound.value());
        };
    }

    /** The file orders by UTF-8 and the query by UTF-16, which agree about a text that is all below the surrogates. */
    private static OptionalInt compareText(Binary stored, String text) {
        if (text.chars().anyMatch(unit -> unit >= Character.MIN_SURROGATE)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(
                Integer.signum(Arrays.compareUnsigned(stored.getBytesUnsafe(), text.getBytes(StandardCharsets.UTF_8))));
    }

    private OptionalInt compareFloats(double limit) {
        if (!(bound.value() instanceof Double value) || value.isNaN() || Double.isNaN(limit)) {
            return OptionalInt.empty();
        }
        // Unlike compareTo, these have zero equal to minus zero.
        return OptionalInt.of(limit < value ? -1 : limit > value ? 1 : 0);
    }

    @SuppressWarnings("unchecked") // The classes are the same.
    private static <T> OptionalInt compare(Comparable<T> limit, Object value) {
        return limit.getClass() == value.getClass()
                ? OptionalInt.of(Integer.signum(limit.compareTo((T) value)))
                : OptionalInt.empty();
    }
}
