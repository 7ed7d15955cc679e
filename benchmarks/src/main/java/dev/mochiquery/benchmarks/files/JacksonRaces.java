package dev.mochiquery.benchmarks.files;

import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.nio.file.Path;
import java.util.List;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.cbor.CBORMapper;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** JSON, JSON Lines, YAML or CBOR beside Jackson's data binding, which reads the same file into the same records. */
record JacksonRaces(String format) implements FormatRaces {
    static final List<String> FORMATS = List.of("json", "jsonl", "yaml", "cbor");

    private static final String PEER = "Jackson's data binding";

    @Override
    public List<FileRace> prepare(Path folder, int rows) {
        SaleFiles query = new SaleFilesImpl();
        ObjectMapper mapper = mapper();
        List<Sale> sales = Sale.generate(rows);
        Path file = folder.resolve("sales." + format);
        Path saved = folder.resolve("saved." + format);
        query.save(sales, file);
        return List.of(
                new FileRace(
                        format + ", load 10 columns",
                        new Entrant("Query", () -> query.all(file)),
                        new Entrant(PEER, () -> read(mapper, file, Sale.class))),
                new FileRace(
                        format + ", load 3 of 10",
                        new Entrant("Query", () -> query.parts(file)),
                        new Entrant(PEER, () -> read(mapper, file, Sale.Part.class))),
                new FileRace(
                        format + ", save",
                        Entrant.saving("Query", () -> query.save(sales, saved), () -> read(mapper, saved, Sale.class)),
                        Entrant.saving(PEER, () -> write(mapper, sales, saved), () -> query.all(saved))));
    }

    /** With the faster way of writing doubles, which the query uses too. */
    private ObjectMapper mapper() {
        var builder = switch (format) {
            case "yaml" ->
                YAMLMapper.builder(YAMLFactory.builder()
                        .loadSettings(LoadSettings.builder()
                                .setCodePointLimit(Integer.MAX_VALUE)
                                .build())
                        .build());
            case "cbor" -> CBORMapper.builder();
            default -> JsonMapper.builder();
        };
        return builder.enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }

    private static <T> List<T> read(ObjectMapper mapper, Path file, Class<T> type) {
        try (MappingIterator<T> rows = mapper.readerFor(type).readValues(file)) {
            return rows.readAll();
        }
    }

    private Path write(ObjectMapper mapper, List<Sale> sales, Path file) {
        ObjectWriter writer = mapper.writerFor(Sale.class);
        try (SequenceWriter rows = format.equals("jsonl")
                ? writer.withRootValueSeparator("\n").writeValues(file)
                : writer.writeValuesAsArray(file)) {
            rows.writeAll(sales);
        }
        return file;
    }
}
