package dev.mochiquery.benchmarks.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The races of one format. */
@FunctionalInterface
public interface FormatRaces {
    /** Writes the files that they read into an empty folder. */
    List<FileRace> prepare(Path folder, int rows) throws Exception;

    /** By the format's name. */
    static Map<String, FormatRaces> all() {
        Map<String, FormatRaces> all = new TreeMap<>();
        JacksonRaces.FORMATS.forEach(format -> all.put(format, new JacksonRaces(format)));
        all.put("pb", new ProtobufRaces());
        return all;
    }
}
