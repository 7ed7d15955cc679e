package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The names of the formats, so that what a literal shows to be wrong need not wait until run time. */
final class FileFormats {
    private static final List<String> FLAT = List.of("csv", "tsv");

    /** These have an artifact and codecs of their own. */
    private static final List<String> OPTIONAL = List.of("parquet", "avro", "arrow", "feather");

    static final List<String> ALL = Terms.concat(
            Terms.concat(FLAT, List.of("json", "jsonl", "ndjson", "yaml", "yml", "cbor", "pb", "protobuf")), OPTIONAL);

    private FileFormats() {}

    /** The format that a value of the option names. */
    static String named(String option) {
        return option.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    }

    /** Empty text if it has no extension. */
    static String ofPath(String path) {
        String name = named(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    static Optional<String> artifactOf(String format) {
        return Optional.of(format).filter(OPTIONAL::contains).map(name -> name.equals("feather") ? "arrow" : name);
    }

    static boolean compresses(String format) {
        return OPTIONAL.contains(format);
    }

    static boolean isFlat(String format) {
        return FLAT.contains(format);
    }
}
