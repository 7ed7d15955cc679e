package dev.mochiquery.io;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.EOFException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.zip.ZipException;

/** Puts what went wrong with a file into words. */
final class Failures {
    private Failures() {}

    /** {@code position} may be empty. */
    static MochiQueryException of(String site, String file, String position, Exception failure) {
        Throwable cause = failure instanceof UncheckedIOException wrapper ? wrapper.getCause() : failure;
        String column =
                failure instanceof BadRow bad && !bad.column().isEmpty() ? ", column '" + bad.column() + "'" : "";
        String place = file + (position.isEmpty() ? "" : ", " + position) + column;
        boolean isOurs = failure instanceof BadFile || failure instanceof BadRow;
        return new MochiQueryException(
                site, place + ": " + describe(Objects.requireNonNull(cause)), isOurs ? failure.getCause() : cause);
    }

    private static String describe(Throwable cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        } else if (cause instanceof CharacterCodingException) {
            return "this is not text in the expected charset, which is UTF-8 unless you name another, as in"
                    + " with {charset: 'windows-1252'} or 'UTF-16'. If it is compressed or in another format, its"
                    + " extension or the option format must say so, as 'csv.gz' and 'parquet' do";
        } else if (cause instanceof EOFException) {
            return "the file ends too soon, so it was probably cut short";
        } else if (cause instanceof ZipException) {
            return "its compressed data is damaged: " + cause.getMessage();
        }
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }
}
