package dev.mochiquery.parquet;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import java.util.Objects;

/** Says that a file is not valid Parquet. */
final class Damage {
    private static final String DAMAGED = "this Parquet file is damaged: ";

    private Damage() {}

    static BadFile found(String what) {
        return new BadFile(DAMAGED + what);
    }

    /**
     * The library trusts the counts and offsets that it decodes, so damage shows as any exception at all, or as one
     * huge allocation that fails.
     *
     * @param part what was being read
     */
    static BadFile behind(Throwable failure, String part) {
        if (failure instanceof BadFile explained) {
            return explained;
        } else if (failure instanceof OutOfMemoryError) {
            return new BadFile(part + " does not fit in memory. Either the file is damaged, or it needs a larger -Xmx");
        } else if (failure instanceof StackOverflowError) {
            return found(part + " is nested too deeply");
        }
        String detail = Objects.requireNonNullElse(failure.getMessage(), "");
        return new BadFile(
                DAMAGED + part + " cannot be decoded" + (detail.isBlank() ? "" : " (" + BadRow.quoted(detail) + ")"),
                failure);
    }
}
