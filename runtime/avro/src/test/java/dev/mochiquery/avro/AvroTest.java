package dev.mochiquery.avro;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;

import dev.mochiquery.io.BinaryFormatContract;
import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.RowReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.EncoderFactory;
import org.junit.jupiter.api.Test;

class AvroTest extends BinaryFormatContract {
    private enum Sign {
        A$,
        B
    }

    private static final DataType CHAIN =
            DataType.recursive("Link", self -> DataType.record("Link", new Field("value", self)));

    AvroTest() {
        super("avro", "deflate", "snappy", "zstd", "bzip2", "xz");
    }

    private static Schema parse(String json) {
        return new Schema.Parser().parse(json.replace('\'', '"'));
    }

    private static Schema rowsOf(String type) {
        return parse("{'type': 'record', 'name': 'Row', 'fields': [{'name': 'value', 'type': " + type + "},"
                + " {'name': 'end', 'type': 'int'}]}");
    }

    private static GenericRecord record(Schema schema, Object... values) {
        GenericRecord record = new GenericData.Record(schema);
        for (int i = 0; i < values.length; i++) {
            record.put(i, values[i]);
        }
        return record;
    }

    /** Lists and maps are written in blocks that say their size, as few writers do. */
    private static byte[] written(Schema schema, String codec, List<?> rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.setEncoder(
                    stream -> new EncoderFactory().configureBlockSize(64).blockingBinaryEncoder(stream, null));
            writer.setCodec(CodecFactory.fromString(codec)).create(schema, out);
            for (Object row : rows) {
                writer.append(row);
            }
        }
        return out.toByteArray();
    }

    private static byte[] written(Schema schema, Object... values) throws IOException {
        return written(
                schema,
                "null",
                Arrays.stream(values).map(value -> record(schema, value, 7)).toList());
    }

    /** One row whose value is these bytes, which need not be valid. */
    private static byte[] encoded(Schema schema, byte... row) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            writer.create(schema, out).appendEncoded(ByteBuffer.wrap(row));
        }
        return out.toByteArray();
    }

    /** Also shows that the value can be passed unread. */
    private void assertLoads(Schema schema, Object value, DataType type, Object expected) throws IOException {
        byte[] bytes = written(schema, value);
        assertThat(loaded(bytes, holding(type))).isEqualTo(column(expected));
        assertThat(loaded(bytes, DataType.record("Row", field("end", Kind.INT))))
                .isEqualTo(column(7L));
    }

    private void assertLogical(String type, String logical, Object value, Kind kind, Object expected)
            throws IOException {
        assertLoads(
                rowsOf("{'type': '" + type + "', 'logicalType': '" + logical + "'}"),
                value,
                DataType.of(kind),
                expected);
    }

    private void assertFixed(String properties, byte[] bytes, Kind kind, Object expected) throws IOException {
        Schema schema = rowsOf("{'type': 'fixed', 'name': 'F', 'size': " + bytes.length + properties + "}");
        assertLoads(schema, new GenericData.Fixed(valueOf(schema), bytes), DataType.of(kind), expected);
    }

    private static Schema valueOf(Schema rows) {
        return rows.getField("value").schema();
    }

    @Test
    void timesInEveryUnitLoad() throws IOException {
        LocalDateTime epoch = LocalDate.EPOCH.atStartOfDay();
        assertLogical("int", "date", -1, Kind.LOCAL_DATE, LocalDate.of(1969, 12, 31));
        assertLogical("int", "time-millis", 1, Kind.LOCAL_TIME, LocalTime.ofNanoOfDay(1_000_000));
        assertLogical("long", "time-micros", 1L, Kind.LOCAL_TIME, LocalTime.ofNanoOfDay(1_000));
        for (Map.Entry<String, Integer> unit :
                Map.of("millis", 1_000_000, "micros", 1_000, "nanos", 1).entrySet()) {
            String name = "timestamp-" + unit.getKey();
            assertLogical("long", name, -1L, Kind.INSTANT, Instant.EPOCH.minusNanos(unit.getValue()));
            assertLogical("long", "local-" + name, -1L, Kind.LOCAL_DATE_TIME, epoch.minusNanos(unit.getValue()));
        }
        assertLogical("long", "unheard-of", 5L, Kind.LONG, 5L);
    }

    @Test
    void typesThatAreBytesLoad() throws IOException {
        byte[] sixteen = new byte[16];
        sixteen[15] = 1;
        assertFixed(", 'logicalType': 'uuid'", sixteen, Kind.UUID, new UUID(0, 1));
        assertFixed("", sixteen, Kind.UUID, new UUID(0, 1));
        assertFixed("", sixteen, Kind.BYTES, ByteBuffer.wrap(sixteen));
        assertFixed(
                ", 'logicalType': 'decimal', 'precision': 4, 'scale': 2",
                new byte[] {-1, -2},
                Kind.DECIMAL,
                new BigDecimal("-0.02"));
        assertFixed(
                ", 'logicalType': 'duration'",
                new byte[] {0, 0, 0, 0, 2, 0, 0, 0, 5, 0, 0, 0},
                Kind.DURATION,
                Duration.ofDays(2).plusMillis(5));
        BigDecimal number = new BigDecimal("-12.345");
        ByteBuffer bytes = new Conversions.BigDecimalConversion().toBytes(number, null, null);
        assertLogical("bytes", "big-decimal", bytes, Kind.DECIMAL, number);
    }

    @Test
    void enumsListsAndMapsLoad() throws IOException {
        Schema enums = rowsOf("{'type': 'enum', 'name': 'E', 'symbols': ['PLATINUM', 'GOLD']}");
        Object gold = new GenericData.EnumSymbol(valueOf(enums), "GOLD");
        assertLoads(enums, gold, TIER, Tier.GOLD);
        assertLoads(enums, gold, DataType.of(Kind.STRING), "GOLD");
        byte[] platinum = written(enums, new GenericData.EnumSymbol(valueOf(enums), "PLATINUM"));
        assertThat(failure(() -> loaded(platinum, holding(TIER)))).contains("'PLATINUM' is not one of BASIC, GOLD");
        List<Object> texts = notes(50).stream().map(note -> note.get(1)).toList();
        assertLoads(
                rowsOf("{'type': 'array', 'items': 'string'}"), texts, DataType.list(DataType.of(Kind.STRING)), texts);
        assertLoads(
                rowsOf("{'type': 'map', 'values': 'float'}"),
                Map.of("12", 0.5f),
                DataType.map(DataType.of(Kind.INT), DataType.of(Kind.DOUBLE)),
                row(12L, 0.5));
        assertRoundTrip(holding(DataType.enumeration("Sign", Sign.values())), column(Sign.A$, Sign.B));
    }

    @Test
    void eachBranchOfAUnionIsConverted() throws IOException {
        byte[] bytes = written(
                rowsOf("['int', 'null', 'double', 'string', {'type': 'array', 'items': 'int'}]"),
                1,
                null,
                List.of(1),
                2.5,
                "3");
        List<String> errors = new ArrayList<>();
        assertThat(load(
                        new ByteArrayInputStream(bytes),
                        holding(DataType.of(Kind.DOUBLE)),
                        options().onError(e -> errors.add(e.getMessage()))))
                .isEqualTo(column(1.0, null, 2.5, 3.0));
        assertThat(errors).hasSize(1);
        assertThat(errors.get(0)).contains("row 3, column 'value': a list is not a number");
    }

    @Test
    void rowsMayBeAUnionOfRecords() throws IOException {
        Schema sale = rowsOf("'long'");
        Schema other = parse("{'type': 'record', 'name': 'Other', 'fields': []}");
        byte[] bytes = written(Schema.createUnion(sale, other), "null", List.of(record(sale, 5L, 7), record(other)));
        assertThat(failure(() -> loaded(bytes, holding(DataType.of(Kind.LONG)))))
                .contains("row 2: there is no column 'value'");
        byte[] numbers = written(parse("'long'"), "null", List.of(5L));
        assertThat(failure(() -> loaded(numbers, NOTE))).contains("its rows are not records");
    }

    @Test
    void recordsMayHoldThemselvesUpToTheLimit() throws IOException {
        DataType tree = DataType.recursive(
                "Tree", self -> DataType.record("Tree", field("id", Kind.INT), new Field("kids", DataType.list(self))));
        assertRoundTrip(tree, List.of(row(1L, row(row(2L, row(row(3L, null))), row(4L, row())))));
        Schema chain =
                parse("{'type': 'record', 'name': 'Link', 'fields': [{'name': 'value', 'type': ['null', 'Link']}]}");
        byte[] links = new byte[100_000];
        Arrays.fill(links, 0, 999, (byte) 2);
        assertThat(loaded(encoded(chain, Arrays.copyOf(links, 1_000)), CHAIN)).hasSize(1);
        Arrays.fill(links, 0, links.length - 1, (byte) 2);
        byte[] endless = encoded(chain, links);
        assertThat(failure(() -> loaded(endless, CHAIN))).contains("nested deeper");
        assertThat(failure(() ->
                        load(new ByteArrayInputStream(endless), CHAIN, options().only())))
                .contains("nested deeper");
    }

    @Test
    void everyCodecIsTheLibrarys() throws IOException {
        Schema schema = rowsOf("'string'");
        for (String codec : List.of("deflate", "snappy", "zstandard", "bzip2", "xz")) {
            byte[] theirs = written(schema, codec, List.of(record(schema, "tea", 7)));
            assertThat(loaded(theirs, holding(DataType.of(Kind.STRING)))).isEqualTo(column("tea"));
            try (DataFileStream<Object> ours = new DataFileStream<>(
                    new ByteArrayInputStream(saved(NOTE, codec.replace("zstandard", "zstd"), notes(1))),
                    new GenericDatumReader<>())) {
                assertThat(ours.getMetaString("avro.codec")).isEqualTo(codec);
                assertThat(ours.next().toString()).isEqualTo("{\"id\": 0, \"text\": \"note 0\"}");
            }
        }
    }

    @Test
    void aBlockWithoutRowsIsNotTheEnd() {
        byte[] whole = saved(NOTE, "none", notes(2));
        int header = saved(NOTE, "none", List.of()).length;
        ByteBuffer spliced = ByteBuffer.allocate(whole.length + 18)
                .put(whole, 0, header)
                .putShort((short) 0)
                .put(whole, header - 16, whole.length - header + 16);
        assertThat(loaded(spliced.array(), NOTE)).isEqualTo(notes(2));
    }

    @Test
    void aClassThatTheSchemaNamesIsNotUsed() throws IOException {
        Schema schema =
                rowsOf("{'type': 'string', 'java-class': 'java.math.BigDecimal', 'avro.java.string': 'String'}");
        assertLoads(schema, "no number", DataType.of(Kind.STRING), "no number");
    }

    @Test
    void invalidValuesAreRefused() throws IOException {
        byte[] latin = encoded(rowsOf("'string'"), new byte[] {2, (byte) 0xE9, 0});
        assertThat(failure(() -> loaded(latin, holding(DataType.of(Kind.STRING)))))
                .contains("not valid UTF-8");
        byte[] nulls = encoded(rowsOf("{'type': 'array', 'items': 'null'}"), new byte[] {-2, -1, -1, -1, 15, 0, 0});
        assertThat(failure(() -> loaded(nulls, holding(DataType.list(TIER))))).contains("claims 2147483647 items");
        byte[] large = written(rowsOf("'string'"), "x".repeat(17_000_000));
        assertThat(failure(() -> loaded(large, holding(DataType.of(Kind.STRING)))))
                .contains("16 MB");
    }

    @Test
    void aLimitStopsReadingAStream() {
        ByteArrayInputStream in = new ByteArrayInputStream(saved(NOTE, "none", notes(30_000)));
        try (RowReader reader = new RowReader(in, NOTE, options(), "Test.query")) {
            assertThat(reader.next()).isTrue();
        }
        assertThat(in.available()).isGreaterThan(300_000);
    }
}
