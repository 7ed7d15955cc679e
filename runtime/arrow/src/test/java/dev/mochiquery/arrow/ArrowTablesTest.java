package dev.mochiquery.arrow;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.arrow.ArrowTables.toArrow;
import static dev.mochiquery.arrow.ArrowTables.toTable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiTable;
import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.OutOfMemoryException;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.UuidVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.dictionary.DictionaryProvider.MapDictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.util.ValueVectorUtility;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

@NullUnmarked
class ArrowTablesTest {
    @MochiTable
    record Numbers(
            boolean flag,
            Boolean boxedFlag,
            byte tiny,
            Short small,
            int count,
            Long big,
            float ratio,
            Double weight,
            BigDecimal amount,
            BigInteger huge) {}

    @MochiTable(index = "id")
    record Texts(char letter, String text, DayOfWeek day, UUID id, UUID other) {}

    @MochiTable
    record Times(
            LocalDate date,
            LocalTime time,
            LocalDateTime local,
            Instant at,
            OffsetDateTime offset,
            ZonedDateTime zoned,
            YearMonth month,
            Duration length) {}

    @MochiTable
    record Holders(
            Optional<Character> note,
            OptionalInt rank,
            OptionalLong total,
            OptionalDouble share,
            List<List<Short>> grid,
            Optional<List<BigDecimal>> prices) {}

    @MochiTable
    @SuppressWarnings("ArrayRecordComponent")
    record Blob(byte[] bytes) {}

    @MochiTable(index = "dayName")
    record Visit(int userId, DayOfWeek dayName) {}

    @MochiTable
    record Named(@NonNull String name) {}

    @MochiTable
    record Keyed(UUID id) {}

    @MochiTable
    record Priced(String name, BigDecimal price, LocalDate day) {}

    @MochiTable
    record Outer(int id, Named inner) {}

    @MochiTable
    record Code(String name) {
        Code {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("no name");
            }
            name = name.toUpperCase(Locale.ROOT);
        }
    }

    interface Saves {
        @MochiQuery("save (from n in numbers select n) to file")
        void numbers(List<Numbers> numbers, Path file);

        @MochiQuery("save (from h in holders select h) to file")
        void holders(List<Holders> holders, Path file);
    }

    private static final List<Numbers> NUMBERS = List.of(
            new Numbers(
                    true,
                    false,
                    Byte.MIN_VALUE,
                    Short.MAX_VALUE,
                    -3,
                    Long.MIN_VALUE,
                    0.1f,
                    -0.0,
                    new BigDecimal("-19.99"),
                    BigInteger.TEN.pow(30)),
            new Numbers(false, null, (byte) 0, null, 0, null, Float.NaN, null, null, null));

    private static final List<Holders> HOLDERS = List.of(
            new Holders(
                    Optional.of('é'),
                    OptionalInt.of(1),
                    OptionalLong.of(2),
                    OptionalDouble.of(0.5),
                    Arrays.asList(Arrays.asList((short) 1, null), null, List.of()),
                    Optional.of(List.of(new BigDecimal("1.25")))),
            new Holders(
                    Optional.empty(),
                    OptionalInt.empty(),
                    OptionalLong.empty(),
                    OptionalDouble.empty(),
                    null,
                    Optional.empty()));

    private static final DictionaryEncoding ENCODING = new DictionaryEncoding(3, false, new ArrowType.Int(32, true));

    private final BufferAllocator allocator = new RootAllocator();

    /** Closing throws if a test has leaked a buffer. */
    @AfterEach
    void freeMemory() {
        allocator.close();
    }

    private VarCharVector texts(String name, String... values) {
        VarCharVector vector = new VarCharVector(name, allocator);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                vector.setSafe(i, values[i].getBytes(UTF_8));
            }
        }
        vector.setValueCount(values.length);
        return vector;
    }

    private BigIntVector longs(String name, Long... values) {
        BigIntVector vector = new BigIntVector(name, allocator);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                vector.setSafe(i, values[i]);
            }
        }
        vector.setValueCount(values.length);
        return vector;
    }

    private IntVector indices(String name, Integer... values) {
        IntVector vector = new IntVector(name, new FieldType(true, ENCODING.getIndexType(), ENCODING), allocator);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null) {
                vector.setSafe(i, values[i]);
            }
        }
        vector.setValueCount(values.length);
        return vector;
    }

    private static DictionaryProvider provider(FieldVector entries) {
        return new MapDictionaryProvider(new Dictionary(entries, ENCODING));
    }

    private static String failure(Executable conversion) {
        return assertThrows(MochiQueryException.class, conversion).getMessage();
    }

    private static String visitFailure(FieldVector... vectors) {
        try (VectorSchemaRoot root = VectorSchemaRoot.of(vectors)) {
            return failure(() -> toTable(root, new VisitTable.Builder()));
        }
    }

    private <T, R extends Table<T>> void assertComesBack(List<T> rows, Table.Builder<T, R> builder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (VectorSchemaRoot root = toArrow(builder.another().build(rows), allocator);
                ArrowStreamWriter writer = new ArrowStreamWriter(root, null, Channels.newChannel(bytes))) {
            ValueVectorUtility.validateFull(root);
            assertThat(toTable(root, builder.another())).isEqualTo(rows);
            writer.writeBatch();
        }
        try (ArrowReader reader = new ArrowStreamReader(new ByteArrayInputStream(bytes.toByteArray()), allocator)) {
            assertThat(toTable(reader, builder)).isEqualTo(rows);
        }
    }

    @Test
    void numbersComeBack() throws IOException {
        assertComesBack(NUMBERS, new NumbersTable.Builder());
    }

    /** Arrow's validation is left out: it refuses a value that uses all of its column's precision, which the format allows. */
    @Test
    void theWidestDecimalComesBack() {
        List<Priced> rows = List.of(new Priced("a", new BigDecimal("-" + "9".repeat(70) + ".999999"), null));
        try (VectorSchemaRoot root = toArrow(PricedTable.of(rows), allocator)) {
            assertThat(root.getVector("price").getObject(0))
                    .isEqualTo(rows.get(0).price());
            assertThat(toTable(root, new PricedTable.Builder())).isEqualTo(rows);
        }
    }

    @Test
    void textsComeBack() throws IOException {
        assertComesBack(
                List.of(
                        new Texts('a', "größe", DayOfWeek.MONDAY, new UUID(1, -2), new UUID(3, 4)),
                        new Texts(' ', null, null, null, null),
                        new Texts('a', "", DayOfWeek.MONDAY, new UUID(1, -2), null)),
                new TextsTable.Builder());
    }

    @Test
    void timesComeBack() throws IOException {
        ZonedDateTime zoned = ZonedDateTime.parse("1969-12-31T23:59:58.000000001+01:00[Europe/Oslo]");
        assertComesBack(
                List.of(
                        new Times(null, null, null, null, null, null, null, null),
                        new Times(
                                zoned.toLocalDate(),
                                zoned.toLocalTime(),
                                zoned.toLocalDateTime(),
                                zoned.toInstant(),
                                zoned.toOffsetDateTime(),
                                zoned,
                                YearMonth.from(zoned),
                                Duration.ofMillis(-1500))),
                new TimesTable.Builder());
    }

    @Test
    void listsAndOptionalsComeBack() throws IOException {
        assertComesBack(HOLDERS, new HoldersTable.Builder());
    }

    @Test
    void anEmptyTableComesBack() throws IOException {
        assertComesBack(List.of(), new HoldersTable.Builder());
        assertComesBack(List.of(), new TextsTable.Builder());
    }

    @Test
    void bytesComeBack() {
        try (VectorSchemaRoot root = toArrow(BlobTable.of(List.of(new Blob(new byte[] {1, -1}))), allocator)) {
            assertThat(toTable(root, new BlobTable.Builder()).get(0).bytes()).isEqualTo(new byte[] {1, -1});
        }
    }

    @Test
    void theVectorsAreThoseOfASavedFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("rows.arrow");
        Saves saves = new ArrowTablesTest_SavesImpl();

        saves.numbers(NUMBERS, file);
        assertMatches(toArrow(NumbersTable.of(NUMBERS), allocator), file);
        saves.holders(HOLDERS, file);
        assertMatches(toArrow(HoldersTable.of(HOLDERS), allocator), file);
    }

    private void assertMatches(VectorSchemaRoot root, Path file) throws IOException {
        try (root;
                ArrowReader saved = new ArrowFileReader(Files.newByteChannel(file), allocator)) {
            assertThat(saved.loadNextBatch()).isTrue();
            assertThat(root.getSchema()).isEqualTo(saved.getVectorSchemaRoot().getSchema());
            assertThat(root.contentToTSVString())
                    .isEqualTo(saved.getVectorSchemaRoot().contentToTSVString());
        }
    }

    @Test
    void batchesAreJoinedAndTheirColumnsFoundByName() {
        try (VectorSchemaRoot first = VectorSchemaRoot.of(longs("user_id", 1L), texts("Day Name", "MONDAY"));
                VectorSchemaRoot second = VectorSchemaRoot.of(
                        texts("dayName", null, "FRIDAY"), indices("unused", 0, 0), longs("userId", 2L, 3L))) {
            assertThat(toTable(List.of(first, second), new VisitTable.Builder()))
                    .containsExactly(new Visit(1, DayOfWeek.MONDAY), new Visit(2, null), new Visit(3, DayOfWeek.FRIDAY))
                    .inOrder();
        }
    }

    @Test
    void aDictionaryMayHaveNullsRepeatsAndEntriesThatNoRowUses() {
        try (FieldVector entries = texts("entries", "FRIDAY", "never", null, "MONDAY", "FRIDAY");
                VectorSchemaRoot root = VectorSchemaRoot.of(
                        longs("userId", 1L, 2L, 3L, 4L, 5L, 6L), indices("dayName", 3, 0, null, 2, 4, 3))) {
            VisitTable visits = toTable(root, provider(entries), new VisitTable.Builder());

            assertThat(visits.stream().map(Visit::dayName).toList().toString())
                    .isEqualTo("[MONDAY, FRIDAY, null, null, FRIDAY, MONDAY]");
            assertThat(visits.dayName.key(4)).isEqualTo(visits.dayName.keyOf(DayOfWeek.FRIDAY));
        }
    }

    @Test
    void aDictionaryMustBeGivenAndHaveEachIndex() {
        try (FieldVector entries = texts("entries", "a");
                VectorSchemaRoot root = VectorSchemaRoot.of(indices("name", 0, 1))) {
            assertThat(failure(() -> toTable(root, new NamedTable.Builder())))
                    .contains("the column 'name' is dictionary-encoded. Pass a DictionaryProvider");
            assertThat(failure(() -> toTable(root, provider(entries), new NamedTable.Builder())))
                    .contains("row 2, column 'name': ");
        }
    }

    @Test
    void anExtensionsVectorIsReadAsWhatItStores() {
        UuidVector ids = new UuidVector("id", allocator);
        ids.setSafe(0, new UUID(1, 2));
        ids.setValueCount(2);
        try (VectorSchemaRoot root = VectorSchemaRoot.of(ids)) {
            assertThat(toTable(root, new KeyedTable.Builder()))
                    .containsExactly(new Keyed(new UUID(1, 2)), new Keyed(null))
                    .inOrder();
        }
    }

    @Test
    void aValueThatDoesNotFitItsComponentIsNamed() {
        assertThat(visitFailure(longs("userId", 1L, null), texts("dayName", null, null)))
                .startsWith("ArrowTables.toTable of Visit: row 2, column 'userId': there is no value");
        assertThat(visitFailure(longs("userId", 1L << 31), texts("dayName", "MONDAY")))
                .endsWith("row 1, column 'userId': '2147483648' is not a whole number that fits an int");
        assertThat(visitFailure(longs("userId", 1L, 2L), texts("dayName", "MONDAY", "SOMEDAY")))
                .contains("row 2, column 'dayName': 'SOMEDAY' is not one of MONDAY");
    }

    @Test
    void aColumnMustBeThereAndWhole() {
        assertThat(visitFailure(longs("userId", 1L), texts("day", "MONDAY")))
                .endsWith("there is no column 'dayName'. The columns are 'userId', 'day'");
        assertThat(visitFailure(longs("userId", 1L, 2L), texts("dayName", "MONDAY")))
                .endsWith("the column 'dayName' has 1 values, but its batch has 2 rows");
    }

    @Test
    void aNonNullComponentRefusesNullAndRowsAreCountedAcrossBatches() {
        try (VectorSchemaRoot first = VectorSchemaRoot.of(texts("name", "a", "b"));
                VectorSchemaRoot second = VectorSchemaRoot.of(texts("name", "c", null))) {
            assertThat(failure(() -> toTable(List.of(first, second), new NamedTable.Builder())))
                    .contains("row 4, column 'name': there is no value");
        }
    }

    @Test
    void aCompactConstructorSeesEveryRow() {
        try (VectorSchemaRoot good = VectorSchemaRoot.of(texts("name", "ab"));
                VectorSchemaRoot bad = VectorSchemaRoot.of(texts("name", "a", ""))) {
            assertThat(toTable(good, new CodeTable.Builder()).name.get(0)).isEqualTo("AB");
            assertThat(failure(() -> toTable(bad, new CodeTable.Builder())))
                    .endsWith("row 2: the record threw java.lang.IllegalArgumentException: no name");
        }
    }

    @Test
    void aValueThatArrowCannotHoldIsNamed() {
        PricedTable digits = PricedTable.of(Stream.of("1E+50", "2", "1E-30")
                .map(price -> new Priced("a", new BigDecimal(price), null))
                .toList());
        PricedTable days = PricedTable.of(List.of(new Priced("a", BigDecimal.ONE, LocalDate.MAX)));

        assertThat(failure(() -> toArrow(digits, allocator)))
                .isEqualTo("ArrowTables.toArrow of Priced: row 3, column 'price': with this value the column needs 81"
                        + " digits, but Arrow's decimals have at most 76");
        assertThat(failure(() -> toArrow(days, allocator))).contains("row 1, column 'day': ");
        assertThat(allocator.getAllocatedMemory()).isEqualTo(0);
    }

    @Test
    void aNestedRecordIsRefused() {
        assertThat(failure(() -> toArrow(OuterTable.of(List.of(new Outer(1, null))), allocator)))
                .contains("the column 'inner' holds the type Named, but only single values and Lists of them");
    }

    @Test
    void anAllocatorThatRunsOutGetsEverythingBack() {
        PricedTable table = PricedTable.of(Collections.nCopies(1000, new Priced("a", BigDecimal.ONE, null)));
        try (BufferAllocator small = allocator.newChildAllocator("small", 0, 10_000)) {
            assertThrows(OutOfMemoryException.class, () -> toArrow(table, small));
            assertThat(small.getPeakMemoryAllocation()).isGreaterThan(0);
            assertThat(small.getAllocatedMemory()).isEqualTo(0);
        }
    }
}
