package dev.mochiquery.arrow;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mochiquery.io.BinaryFormatContract;
import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.VectorUnloader;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.complex.LargeListVector;
import org.apache.arrow.vector.complex.LargeListViewVector;
import org.apache.arrow.vector.complex.ListViewVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.compression.CompressionCodec;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.dictionary.DictionaryProvider.MapDictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.ipc.ArrowWriter;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.ArrowDictionaryBatch;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.IntervalUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.arrow.vector.util.ByteArrayReadableSeekableByteChannel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ArrowTest extends BinaryFormatContract {
    private static final ArrowType INT = new ArrowType.Int(32, true);
    private static final DataType TEXT = DataType.of(Kind.STRING);
    private static final DictionaryEncoding ENCODING = new DictionaryEncoding(3, false, new ArrowType.Int(32, true));

    private final BufferAllocator allocator = new RootAllocator();

    ArrowTest() {
        super("arrow", "lz4", "zstd");
    }

    @AfterEach
    void freeMemory() {
        allocator.close();
    }

    private static Field value(ArrowType type, Field... children) {
        return new Field("value", FieldType.nullable(type), List.of(children));
    }

    private static byte[] written(VectorSchemaRoot root, DictionaryProvider provider, boolean isFile, CodecType codec)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WritableByteChannel out = Channels.newChannel(bytes);
        CompressionCodec.Factory codecs = codec == CodecType.NO_COMPRESSION
                ? NoCompressionCodec.Factory.INSTANCE
                : CommonsCompressionFactory.INSTANCE;
        try (ArrowWriter writer = isFile
                ? new ArrowFileWriter(root, provider, out, Map.of(), IpcOption.DEFAULT, codecs, codec)
                : new ArrowStreamWriter(root, provider, out, IpcOption.DEFAULT, codecs, codec)) {
            writer.writeBatch();
        }
        return bytes.toByteArray();
    }

    /** In both forms, from a path and from a stream. The column can also be passed unread. */
    private void assertLoads(Field field, Consumer<FieldVector> fill, DataType type, Object... expected)
            throws IOException {
        Schema schema = new Schema(List.of(field, Field.nullable("end", INT)));
        try (VectorSchemaRoot root = VectorSchemaRoot.create(schema, allocator)) {
            root.allocateNew();
            fill.accept(root.getVector(0));
            ((IntVector) root.getVector(1)).set(0, 7);
            root.setRowCount(expected.length);
            for (CodecType codec : CodecType.values()) {
                for (boolean isFile : new boolean[] {true, false}) {
                    byte[] bytes = written(root, null, isFile, codec);
                    assertThat(loaded(bytes, holding(type))).isEqualTo(column(expected));
                    assertThat(load(Files.write(file(), bytes), holding(type), new Options()))
                            .isEqualTo(column(expected));
                    assertThat(loaded(bytes, DataType.record("Row", field("end", Kind.INT)))
                                    .get(0))
                            .containsExactly(7L);
                }
            }
        }
    }

    /** The value's bits are those of {@code raw}, or as many of them as it has. */
    private void assertNumber(ArrowType type, long raw, Kind kind, Object expected) throws IOException {
        Consumer<FieldVector> fill = vector -> {
            ((BaseFixedWidthVector) vector).setIndexDefined(0);
            vector.getDataBuffer().setLong(0, raw);
        };
        assertLoads(value(type), fill, DataType.of(kind), expected, null);
    }

    @Test
    void numbersOfEveryWidthLoad() throws IOException {
        assertNumber(new ArrowType.Int(8, false), -1, Kind.INT, 255L);
        assertNumber(new ArrowType.Int(16, false), -1, Kind.INT, 65_535L);
        assertNumber(new ArrowType.Int(32, false), -1, Kind.LONG, 4_294_967_295L);
        assertNumber(new ArrowType.Int(64, false), -1, Kind.BIG_INTEGER, new BigDecimal("18446744073709551615"));
        assertNumber(new ArrowType.FloatingPoint(FloatingPointPrecision.HALF), 0x3E00, Kind.DOUBLE, 1.5);
        assertThat(failure(() -> assertNumber(new ArrowType.Decimal(9, 2, 32), 5, Kind.DECIMAL, null)))
                .contains("only supports 128-bit and 256-bit");
        assertNumber(new ArrowType.Decimal(30, 1, 128), -1, Kind.DECIMAL, new BigDecimal("1844674407370955161.5"));
        assertThat(failure(() -> assertNumber(new ArrowType.Int(64, false), -1, Kind.LONG, -1L)))
                .contains("'18446744073709551615' is not a whole number that fits a long");
    }

    @Test
    void timesInEveryUnitLoad() throws IOException {
        long nanos = 1_000_000_000;
        for (TimeUnit unit : TimeUnit.values()) {
            assertNumber(
                    new ArrowType.Timestamp(unit, "Asia/Tokyo"), -1, Kind.INSTANT, Instant.EPOCH.minusNanos(nanos));
            assertNumber(
                    new ArrowType.Timestamp(unit, null),
                    -1,
                    Kind.LOCAL_DATE_TIME,
                    LocalDate.EPOCH.atStartOfDay().minusNanos(nanos));
            assertNumber(
                    new ArrowType.Time(unit, nanos > 1_000 ? 32 : 64),
                    1,
                    Kind.LOCAL_TIME,
                    LocalTime.ofNanoOfDay(nanos));
            assertNumber(new ArrowType.Duration(unit), -1, Kind.DURATION, Duration.ofNanos(-nanos));
            nanos /= 1_000;
        }
        assertNumber(
                new ArrowType.Date(DateUnit.MILLISECOND), -86_400_000, Kind.LOCAL_DATE, LocalDate.of(1969, 12, 31));
        assertNumber(
                new ArrowType.Timestamp(TimeUnit.SECOND, "Asia/Tokyo"),
                0,
                Kind.ZONED_DATE_TIME,
                ZonedDateTime.parse("1970-01-01T09:00+09:00[Asia/Tokyo]"));
    }

    @Test
    void textAndBytesOfEveryLayoutLoad() throws IOException {
        String longer = "too long to lie in a view: é";
        Consumer<FieldVector> fill = vector -> {
            ((VariableWidthFieldVector) vector).setSafe(0, "tea".getBytes(UTF_8));
            ((VariableWidthFieldVector) vector).setSafe(2, longer.getBytes(UTF_8));
        };
        for (ArrowType type : List.of(ArrowType.LargeUtf8.INSTANCE, ArrowType.Utf8View.INSTANCE)) {
            assertLoads(value(type), fill, TEXT, "tea", null, longer);
        }
        for (ArrowType type : List.of(ArrowType.LargeBinary.INSTANCE, ArrowType.BinaryView.INSTANCE)) {
            assertLoads(value(type), fill, DataType.of(Kind.BYTES), UTF_8.encode("tea"), null, UTF_8.encode(longer));
        }
        assertNumber(new ArrowType.FixedSizeBinary(2), -1, Kind.BYTES, ByteBuffer.wrap(new byte[] {-1, -1}));
        assertLoads(value(ArrowType.Null.INSTANCE), vector -> {}, TEXT, null, null);
    }

    private void assertList(ArrowType type, Consumer<FieldVector> start) throws IOException {
        Consumer<FieldVector> fill = vector -> {
            IntVector items = (IntVector) vector.getChildrenFromFields().get(0);
            items.setSafe(0, 4);
            items.setSafe(1, 5);
            start.accept(vector);
        };
        assertLoads(
                value(type, Field.nullable("item", INT)),
                fill,
                DataType.list(DataType.of(Kind.INT)),
                row(4L, 5L),
                null);
    }

    @Test
    void listsOfEveryLayoutLoad() throws IOException {
        assertList(new ArrowType.FixedSizeList(2), list -> ((FixedSizeListVector) list).startNewValue(0));
        assertList(ArrowType.LargeList.INSTANCE, list -> {
            ((LargeListVector) list).startNewValue(0);
            ((LargeListVector) list).endValue(0, 2);
        });
        assertList(ArrowType.ListView.INSTANCE, list -> {
            ((ListViewVector) list).startNewValue(0);
            ((ListViewVector) list).endValue(0, 2);
        });
        assertList(ArrowType.LargeListView.INSTANCE, list -> {
            ((LargeListViewVector) list).startNewValue(0);
            ((LargeListViewVector) list).endValue(0, 2);
        });
    }

    @Test
    void runsLoad() throws IOException {
        Consumer<FieldVector> fill = vector -> {
            RunEndEncodedVector runs = (RunEndEncodedVector) vector;
            ((IntVector) runs.getRunEndsVector()).setSafe(0, 2);
            ((IntVector) runs.getRunEndsVector()).setSafe(1, 3);
            ((IntVector) runs.getValuesVector()).setSafe(0, 9);
            runs.getChildrenFromFields().forEach(child -> child.setValueCount(2));
        };
        Field field = value(
                ArrowType.RunEndEncoded.INSTANCE, Field.notNullable("run_ends", INT), Field.nullable("values", INT));
        assertLoads(field, fill, DataType.of(Kind.INT), 9L, 9L, null);
    }

    private VectorSchemaRoot texts(String... texts) {
        VarCharVector vector = new VarCharVector("value", allocator);
        for (int i = 0; i < texts.length; i++) {
            vector.setSafe(i, texts[i].getBytes(UTF_8));
        }
        vector.setValueCount(texts.length);
        return VectorSchemaRoot.of(vector);
    }

    private VectorSchemaRoot indices(Integer... indices) {
        IntVector vector = new IntVector("value", new FieldType(true, INT, ENCODING), allocator);
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] != null) {
                vector.setSafe(i, indices[i]);
            }
        }
        vector.setValueCount(indices.length);
        return VectorSchemaRoot.of(vector);
    }

    @Test
    void dictionariesLoad() throws IOException {
        try (VectorSchemaRoot texts = texts("BASIC", "GOLD", "never used");
                VectorSchemaRoot root = indices(1, null, 0, 1)) {
            DictionaryProvider provider = new MapDictionaryProvider(new Dictionary(texts.getVector(0), ENCODING));
            byte[] bytes = written(root, provider, true, CodecType.ZSTD);
            assertThat(loaded(bytes, holding(TIER))).isEqualTo(column(Tier.GOLD, null, Tier.BASIC, Tier.GOLD));
            assertThat(loaded(bytes, holding(TEXT))).isEqualTo(column("GOLD", null, "BASIC", "GOLD"));
        }
    }

    private static void append(WriteChannel out, VectorSchemaRoot entries, boolean isDelta, VectorSchemaRoot rows)
            throws IOException {
        try (entries;
                rows;
                ArrowDictionaryBatch dictionary = new ArrowDictionaryBatch(
                        ENCODING.getId(), new VectorUnloader(entries).getRecordBatch(), isDelta);
                ArrowRecordBatch batch = new VectorUnloader(rows).getRecordBatch()) {
            MessageSerializer.serialize(out, dictionary);
            MessageSerializer.serialize(out, batch);
        }
    }

    @Test
    void aStreamMayExtendAndReplaceADictionary() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WriteChannel out = new WriteChannel(Channels.newChannel(bytes));
        MessageSerializer.serialize(
                out,
                new Schema(List.of(new Field("value", new FieldType(true, ArrowType.Utf8.INSTANCE, ENCODING), null))));
        append(out, texts("a"), false, indices(0));
        append(out, texts("b", "c"), true, indices(2, 0, 1));
        append(out, texts("d"), false, indices(0));
        assertThat(loaded(bytes.toByteArray(), holding(TEXT))).isEqualTo(column("a", "c", "a", "b", "d"));
        append(out, texts("e"), true, indices(2));
        assertThat(failure(() -> loaded(bytes.toByteArray(), holding(TEXT)))).contains("row 6: the file is damaged");
    }

    @Test
    void aStreamThatEndsInsideAMessageIsRefused() throws IOException {
        try (VectorSchemaRoot root = texts("tea", "cup")) {
            byte[] whole = written(root, null, false, CodecType.NO_COMPRESSION);
            int schemaEnd = 8 + MessageSerializer.bytesToInt(Arrays.copyOfRange(whole, 4, 8));
            for (int length = schemaEnd + 1; length < whole.length - 8; length++) {
                byte[] part = Arrays.copyOf(whole, length);
                assertThat(failure(() -> loaded(part, holding(TEXT)))).contains("cut short");
                Files.write(file(), part);
                assertThat(failure(() -> load(file(), holding(TEXT), options().only())))
                        .contains("cut short");
            }
        }
    }

    @Test
    void aLimitStopsReadingAStream() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (VectorSchemaRoot root = texts("x".repeat(100_000));
                ArrowWriter writer = new ArrowStreamWriter(root, null, bytes)) {
            writer.writeBatch();
            writer.writeBatch();
        }
        ByteArrayInputStream in = new ByteArrayInputStream(bytes.toByteArray());
        try (RowReader reader = new RowReader(in, holding(TEXT), options(), "Test.query")) {
            assertThat(reader.next()).isTrue();
        }
        assertThat(in.available()).isGreaterThan(90_000);
    }

    @Test
    void anUnusedColumnIsNotUnpacked() {
        byte[] bytes = saved(NOTE, "zstd", notes(10_000));
        Arrays.fill(bytes, 2_000, 3_000, (byte) -1);
        assertThat(failure(() -> loaded(bytes, NOTE))).contains("compressed data");
        assertThat(load(new ByteArrayInputStream(bytes), NOTE, options().only(1)))
                .hasSize(10_000);
    }

    @Test
    void theLibraryReadsWhatIsSaved() throws IOException {
        for (String codec : List.of("none", "lz4", "zstd")) {
            try (ArrowFileReader reader = new ArrowFileReader(
                    new ByteArrayReadableSeekableByteChannel(saved(NOTE, codec, notes(1_000))), allocator)) {
                assertThat(reader.loadNextBatch()).isTrue();
                assertThat(reader.getVectorSchemaRoot().contentToTSVString()).endsWith("\n999\tnote 999\n");
            }
        }
    }

    @Test
    void typesWithoutACounterpartAreRefused() {
        assertRefused(Kind.DURATION, Duration.ofDays(200_000), "292 years");
        DataType chain =
                DataType.recursive("Link", self -> DataType.record("Link", new dev.mochiquery.io.Field("next", self)));
        assertThat(failure(() -> saved(chain, "none", List.of()))).contains("Link holds itself");
        assertThat(failure(() -> assertNumber(new ArrowType.Interval(IntervalUnit.YEAR_MONTH), 1, Kind.INT, 1L)))
                .contains("the column 'value' holds Arrow's type Interval");
    }
}
