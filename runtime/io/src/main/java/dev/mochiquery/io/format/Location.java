package dev.mochiquery.io.format;

import dev.mochiquery.io.Options;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/** A path in any of its three forms, or a caller's stream. */
record Location(Object target) {
    boolean isPath() {
        return target instanceof Path || target instanceof File || target instanceof String;
    }

    Path path() {
        try {
            return target instanceof Path path ? path : Path.of(target.toString());
        } catch (InvalidPathException invalid) {
            throw new BadFile("this is not a path: " + invalid.getReason());
        }
    }

    String fileName() {
        Path name = isPath() ? path().getFileName() : null;
        return name == null ? "" : name.toString();
    }

    boolean isGzipped(Options options) {
        return fileName().toLowerCase(Locale.ROOT).endsWith(".gz")
                || options.format().orElse("").endsWith(".gz");
    }

    @Override
    public String toString() {
        return isPath() ? target.toString() : "the stream";
    }
}
