package dev.mochiquery.arrow;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.TableSchema;
import org.jspecify.annotations.Nullable;

/** Says where the conversion of one table failed. Rows are given from 0, and shown from 1 as a file's are. */
final class TableFailures {
    private final String site;

    TableFailures(String method, TableSchema schema) {
        site = "ArrowTables." + method + " of " + schema.name();
    }

    MochiQueryException of(String reason, @Nullable Throwable cause) {
        return new MochiQueryException(site, reason, cause);
    }

    MochiQueryException ofValue(long row, String column, RuntimeException failure) {
        boolean isOurs = failure instanceof BadRow || failure instanceof BadFile;
        return of(
                "row " + (row + 1) + ", column '" + column + "': " + (isOurs ? failure.getMessage() : failure),
                isOurs ? failure.getCause() : failure);
    }

    MochiQueryException ofRecord(long row, RuntimeException refusal) {
        return of("row " + (row + 1) + ": the record threw " + refusal, refusal);
    }
}
