package dev.mochiquery.io;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Format;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Picks the format of a file. */
final class Formats {
    private static final String PROTOBUF = "pb";
    private static final String GZIP = ".gz";

    /** The formats that have an artifact of their own, and the last word of its name. */
    private static final Map<String, String> OPTIONAL =
            Map.of("parquet", "parquet", "avro", "avro", "arrow", "arrow", "feather", "arrow");

    private static final Set<String> WORKBOOKS = Set.of("xlsx", "xlsm", "xls", "ods");

    private static final Map<String, Format> INSTALLED = new TreeMap<>();

    static {
        for (Format format : ServiceLoader.load(Format.class, Format.class.getClassLoader())) {
            format.names().forEach(name -> INSTALLED.put(name, format));
        }
    }

    private Formats() {}

    /** {@code fileName} is empty for a stream. */
    static Format forFile(String fileName, DataType rows, Options options) {
        String name = options.format()
                .map(Formats::unzipped)
                .orElseGet(() ->
                        rows.holdsMessages() && !isKnown(extensionOf(fileName)) ? PROTOBUF : extensionOf(fileName));
        Format format = INSTALLED.get(name);
        if (format == null) {
            throw new BadFile(whyMissing(name, options.format().isPresent()));
        }
        if (format.names().contains(PROTOBUF) != rows.holdsMessages()) {
            throw new BadFile(
                    rows.holdsMessages()
                            ? rows.name() + " is a Protocol Buffers message, so its file must be .pb and not ." + name
                            : "a .pb file holds Protocol Buffers messages, and " + rows.name() + " is not one");
        }
        if (options.asksForCompression() && !format.compresses()) {
            throw new BadFile("the format " + name
                    + " has no option compression. To gzip the file, end its name or its format with .gz, as in '"
                    + name + ".gz'");
        }
        return format;
    }

    private static boolean isKnown(String name) {
        return INSTALLED.containsKey(name) || OPTIONAL.containsKey(name);
    }

    private static String unzipped(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(GZIP) ? lower.substring(0, lower.length() - GZIP.length()) : lower;
    }

    private static String extensionOf(String fileName) {
        String name = unzipped(fileName);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    private static String whyMissing(String name, boolean isGiven) {
        if (OPTIONAL.containsKey(name)) {
            return "this format needs dev.mochiquery:mochi-query-" + OPTIONAL.get(name) + ". Add it as a dependency";
        }
        if (WORKBOOKS.contains(name)) {
            return "a spreadsheet's workbook is not among the formats. Export the sheet as CSV";
        }
        Set<String> known = new TreeSet<>(INSTALLED.keySet());
        known.addAll(OPTIONAL.keySet());
        return (isGiven ? "there is no format '" + name + "'" : "its name does not tell its format")
                + ". Name one, as in with {format: 'csv'}. The formats are " + String.join(", ", known);
    }
}
