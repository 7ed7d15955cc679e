package dev.mochiquery.benchmarks.files;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntFunction;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** The other ways to read and write CSV, each at its fastest settings, on one thread. */
final class CsvPeers {
    /** Makes a row by hand from the cells at known positions. */
    @FunctionalInterface
    interface FromCells<T> {
        T make(IntFunction<String> cell);
    }

    private static final CsvMapper JACKSON = CsvMapper.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER, StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private CsvPeers() {}

    static <T> Callable<List<T>> jackson(Path file, Class<T> type) {
        ObjectReader reader =
                JACKSON.readerFor(type).with(CsvSchema.emptySchema().withHeader());
        return () -> {
            try (MappingIterator<T> rows = reader.readValues(file)) {
                return rows.readAll();
            }
        };
    }

    static <T> Callable<Path> jacksonSaving(List<T> rows, Class<T> type, Path file) {
        ObjectWriter writer = JACKSON.writerFor(type)
                .with(JACKSON.schemaFor(type).withHeader())
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
        return () -> {
            try (SequenceWriter out = writer.writeValues(file)) {
                out.writeAll(rows);
            }
            return file;
        };
    }

    /** With {@code only} given, it makes no strings of the other columns. */
    static <T> List<T> univocity(Path file, FromCells<T> binding, Integer... only) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.setHeaderExtractionEnabled(true);
        settings.setReadInputOnSeparateThread(false);
        // Its default buffer of a million characters costs more than a small file does.
        settings.setInputBufferSize(1 << 14);
        if (only.length > 0) {
            settings.selectIndexes(only);
            settings.setColumnReorderingEnabled(false);
        }
        List<T> rows = new ArrayList<>();
        for (String[] row : new CsvParser(settings).iterate(file.toFile(), StandardCharsets.UTF_8)) {
            rows.add(binding.make(column -> row[column]));
        }
        return rows;
    }

    static <T> List<T> fastCsv(Path file, FromCells<T> binding) throws IOException {
        List<T> rows = new ArrayList<>();
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(file)) {
            reader.skipLines(1);
            for (CsvRecord row : reader) {
                rows.add(binding.make(row::getField));
            }
        }
        return rows;
    }

    static <T> Path fastCsvSaving(List<T> rows, List<String> header, Function<T, String[]> cells, Path file)
            throws IOException {
        try (CsvWriter writer = CsvWriter.builder().build(file)) {
            writer.writeRecord(header);
            for (T row : rows) {
                writer.writeRecord(cells.apply(row));
            }
        }
        return file;
    }

    /** It is told the types, and stays open between calls, until the JVM ends. */
    static <T> Callable<List<T>> duckDb(Path file, String types, String selected, JdbcRows.Binding<T> binding)
            throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET threads = 1");
        }
        String query = "SELECT " + selected + " FROM read_csv('" + file
                + "', header = true, auto_detect = false, escape = '\"', columns = {" + types + "})";
        return () -> JdbcRows.read(connection, query, binding);
    }
}
