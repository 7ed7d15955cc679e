package dev.mochiquery.io.format;

import org.jspecify.annotations.Nullable;

/** A file cannot be read or written any further. The message follows the file's name and the position in it. */
public final class BadFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadFile(String reason) {
        this(reason, null);
    }

    public BadFile(String reason, @Nullable Throwable cause) {
        super(reason, cause, false, false);
    }

    /** For bytes that the format's own rules do not allow. */
    public static BadFile damaged(String how) {
        return new BadFile("the file is damaged: " + how);
    }
}
