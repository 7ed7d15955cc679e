package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.ForeignFiles.duck;
import static dev.mochiquery.parquet.ForeignFiles.ruin;
import static dev.mochiquery.parquet.Rows.LONG;
import static dev.mochiquery.parquet.Rows.STRING;
import static dev.mochiquery.parquet.Rows.column;
import static dev.mochiquery.parquet.Rows.record;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.format.BoundaryOrder;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.junit.jupiter.api.Test;

/** What a query does not need is not read, and what it may need always is. */
class SkippingTest extends InFolder {
    private static final DataType PAIR = record("n", LONG, "s", STRING);
    private static final List<String> COMPARISONS = List.of("<", "<=", "==", ">=", ">");

    private void writeThreeGroups() throws SQLException {
        duck(file, "copy (select i as n, 's' || i as s from range(6144) t(i)) to FILE (row_group_size 2048)");
    }

    @Test
    void skippingHidesNoLackOfARequiredValue() {
        save(file, record("a", LONG, "b", LONG), List.of(row(-5L, 1L), row(null, 2L)));
        DataType type = record("a", LONG.required(), "b", LONG);
        for (int field = 0; field < 2; field++) {
            Options options = new Options().where(field, ">", 9L);
            assertThat(failure(() -> load(file, type, options))).contains("row 2, column 'a'");
        }
    }

    @Test
    void unusedColumnsAreNotRead() throws Exception {
        save(
                file,
                record("n", LONG, "r", record("x", LONG, "y", LONG), "s", STRING),
                List.of(row(1L, row(2L, 3L), "a")));
        ruin(file, (group, name) -> name.equals("s") || name.equals("r.x"));
        DataType type = record("s", STRING, "r", record("y", LONG), "absent", LONG);
        assertThat(load(file, type, new Options().only(1))).containsExactly(row(null, row(3L), null));
        assertThat(failure(() -> load(file, type, new Options().only(0)))).contains("damaged");
    }

    @Test
    void aCountReadsNoColumn() throws Exception {
        writeThreeGroups();
        ruin(file, (group, name) -> true);
        assertThat(load(file, PAIR, new Options().only())).hasSize(6144);
    }

    @Test
    void rowGroupsOutsideTheBoundsAreNotRead() throws Exception {
        writeThreeGroups();
        ruin(file, (group, name) -> group != 1);
        List<List<Object>> rows =
                load(file, PAIR, new Options().where(0, ">", 2047L).where(0, "<", 4096L));
        assertThat(rows).hasSize(2048);
        assertThat(rows.get(0)).isEqualTo(row(2048L, "s2048"));
        assertThat(failure(() ->
                        load(file, PAIR, new Options().where(0, ">=", 2047L).where(0, "<", 4096L))))
                .contains("damaged");
    }

    @Test
    void skippedRowsCountInAPosition() throws Exception {
        writeThreeGroups();
        assertThat(failure(() -> load(file, record("n", LONG, "s", LONG), new Options().where(0, "==", 5000L))))
                .contains("row 4097, column 's'");
    }

    @Test
    void stoppingEarlyReadsNoFurther() throws Exception {
        writeThreeGroups();
        ruin(file, (group, name) -> group > 0);
        try (RowReader reader = new RowReader(file, PAIR, new Options(), "test")) {
            for (int i = 0; i < 2048; i++) {
                assertThat(reader.next()).isTrue();
            }
        }
    }

    @Test
    void pagesOutsideTheBoundsAreNotRead() throws IOException {
        DataType type = record("n", LONG, "s", STRING, "list", DataType.list(LONG));
        List<List<Object>> rows = LongStream.range(0, 80_000)
                .mapToObj(i -> row(i < 20_000 ? null : i, "s" + i / 100, i % 3 == 0 ? row() : row(i, -i)))
                .toList();
        save(file, type, new Options().compression("none"), rows);
        byte[] bytes = Files.readAllBytes(file);
        ColumnChunkMetaData numbers =
                ForeignFiles.rowGroups(file).get(0).getColumns().get(0);
        // Three pages have numbers, and these bytes are in the first and the last of them.
        bytes[(int) numbers.getStartingPos() + 1_000] ^= 1;
        bytes[(int) (numbers.getStartingPos() + numbers.getTotalSize()) - 1_000] ^= 1;
        Files.write(file, bytes);

        assertThat(load(file, type, new Options().where(0, "==", 50_000L)).equals(rows.subList(40_000, 60_000)))
                .isTrue();
        for (long inDamagedPage : new long[] {39_999, 70_000}) {
            assertThat(failure(() -> load(file, type, new Options().where(0, "==", inDamagedPage))))
                    .contains("checksum");
        }
    }

    @Test
    void pagesThatDoNotLineUpLoseNoRow() throws IOException {
        ParquetProperties small = ParquetProperties.builder()
                .withDictionaryEncoding(false)
                .withMinRowCountForPageSizeCheck(1)
                .estimateRowCountForPageSizeCheck(false)
                .withPageSize(100)
                .build();
        List<List<Object>> rows = LongStream.range(0, 200)
                .mapToObj(i -> row(i, "s".repeat((int) i % 30), i == 7 ? Double.NaN : (double) i))
                .toList();
        ForeignFiles.write(
                file,
                "required int64 n; required binary s (STRING); required double d;",
                small,
                rows.stream()
                        .<Consumer<Group>>map(values -> row -> row.append("n", (Long) values.get(0))
                                .append("s", (String) values.get(1))
                                .append("d", (Double) values.get(2)))
                        .toList());
        DataType type = record("n", LONG, "s", STRING, "d", Kind.DOUBLE);
        for (long n = 0; n < rows.size(); n++) {
            List<List<Object>> some = load(file, type, new Options().where(0, "==", n));
            int first = rows.indexOf(some.get(0));
            assertThat(some).contains(rows.get((int) n));
            assertThat(some).isEqualTo(rows.subList(first, first + some.size()));
            assertThat(some.size()).isLessThan(20);
        }
        assertThat(load(file, type, new Options().where(2, ">", 150.0))).contains(rows.get(7));
    }

    /** The comparisons for which the file's one row group is read. */
    private String readFor(Object type, Comparable<?> value) {
        List<String> read = new ArrayList<>();
        for (String comparison : COMPARISONS) {
            if (!load(file, record("v", type), new Options().where(0, comparison, value))
                    .isEmpty()) {
                read.add(comparison);
            }
        }
        return String.join(" ", read);
    }

    private void assertAlwaysRead(Object type, Comparable<?> value) {
        assertThat(readFor(type, value)).isEqualTo(String.join(" ", COMPARISONS));
    }

    private void saveColumn(Object type, Object... values) {
        save(file, record("v", type), column(values));
    }

    private void duckColumn(String values) throws SQLException {
        duck(file, "copy (select unnest(" + values + ") as v) to FILE");
    }

    private void assertLimits(
            Kind kind, Comparable<?> below, Comparable<?> min, Comparable<?> max, Comparable<?> above) {
        assertWithMessage("%s", kind)
                .that(List.of(readFor(kind, below), readFor(kind, min), readFor(kind, max), readFor(kind, above)))
                .isEqualTo(List.of(">= >", "<= == >= >", "< <= == >=", "< <="));
    }

    private void assertSavedLimits(
            Kind kind, Comparable<?> below, Comparable<?> min, Comparable<?> max, Comparable<?> above) {
        saveColumn(kind, max, null, min);
        assertLimits(kind, below, min, max, above);
    }

    @Test
    void eachOrderedKindIsSkippedExactlyAtItsLimits() {
        assertSavedLimits(Kind.INT, -6L, -5L, 5L, 6L);
        assertSavedLimits(Kind.DOUBLE, -2.0, -1.5, 1.5, 2.0);
        assertSavedLimits(Kind.FLOAT, 0.1, (double) 0.1f, 1.5, 2.0);
        assertSavedLimits(Kind.STRING, "", "a", "é", "ê");
        assertSavedLimits(
                Kind.DECIMAL,
                new BigDecimal("-1.501"),
                new BigDecimal("-1.5"),
                new BigDecimal("1E+25"),
                new BigDecimal("2E+25"));
        assertSavedLimits(Kind.LOCAL_DATE, LocalDate.MIN, LocalDate.of(1960, 1, 1), LocalDate.EPOCH, LocalDate.MAX);
        assertSavedLimits(
                Kind.INSTANT, Instant.MIN, Instant.ofEpochSecond(-1), Instant.EPOCH, Instant.ofEpochSecond(0, 1));
        saveColumn(Kind.BOOLEAN, false);
        assertThat(readFor(Kind.BOOLEAN, true)).isEqualTo("< <=");
    }

    @Test
    void notANumberIsAboveEveryLimit() throws SQLException {
        saveColumn(Kind.DOUBLE, 1.0, Double.NaN, 2.0);
        assertThat(readFor(Kind.DOUBLE, 5.0)).endsWith(">= >");
        assertAlwaysRead(Kind.DOUBLE, Double.NaN);
        saveColumn(Kind.DOUBLE, Double.NaN);
        assertAlwaysRead(Kind.DOUBLE, 5.0);
        duckColumn("[1, 'nan'::double, 2]");
        assertThat(readFor(Kind.DOUBLE, 5.0)).endsWith(">= >");
    }

    @Test
    void limitsWithNoCountOfNaNMayHideOne() throws IOException {
        saveColumn(Kind.DOUBLE, 1.0, 2.0);
        ForeignFiles.editFooter(file, footer -> statistics(footer).unsetNan_count());
        assertThat(readFor(Kind.DOUBLE, 5.0)).isEqualTo("< <= >= >");
    }

    @Test
    void limitsInAnUnknownOrderAreIgnored() throws IOException {
        saveColumn(Kind.LONG, 1L, 2L);
        byte[] bytes = Files.readAllBytes(file);
        // The footer ends with the column's order, a Thrift union, of which this picks a member that has no meaning
        // yet.
        int member = bytes.length - 12;
        assertThat(bytes[member]).isEqualTo((byte) 0x1C);
        bytes[member] = (byte) 0x9C;
        Files.write(file, bytes);
        assertThat(load(file, record("v", LONG), new Options().where(0, "==", 7L)))
                .hasSize(2);
    }

    @Test
    void aPageOfNonesThatCountsNoneOfThemIsRead() throws IOException {
        saveColumn(Kind.LONG, 1L, 2L);
        long offset = ForeignFiles.rowGroups(file)
                .get(0)
                .getColumns()
                .get(0)
                .getColumnIndexReference()
                .getOffset();
        List<ByteBuffer> noLimit = List.of(ByteBuffer.allocate(0));
        ColumnIndex index =
                new ColumnIndex(List.of(true), noLimit, noLimit, BoundaryOrder.UNORDERED).setNull_counts(List.of(-1L));
        try (SeekableByteChannel channel = Files.newByteChannel(file, StandardOpenOption.WRITE)) {
            Util.writeColumnIndex(index, Channels.newOutputStream(channel.position(offset)));
        }
        assertThat(load(file, record("v", LONG), new Options().where(0, "==", 2L)))
                .hasSize(2);
    }

    private void dropPageIndex() throws IOException {
        ForeignFiles.editFooter(
                file,
                footer -> footer.getRow_groups().get(0).getColumns().get(0).unsetColumn_index_offset());
    }

    private static Statistics statistics(FileMetaData footer) {
        return footer.getRow_groups().get(0).getColumns().get(0).getMeta_data().getStatistics();
    }

    @Test
    void zeroEqualsMinusZero() {
        saveColumn(Kind.DOUBLE, -0.0);
        assertThat(readFor(Kind.DOUBLE, 0.0)).isEqualTo("<= == >=");
        saveColumn(Kind.DOUBLE, 0.0);
        assertThat(readFor(Kind.DOUBLE, -0.0)).isEqualTo("<= == >=");
    }

    @Test
    void unsignedIntegersAreNotNegative() throws SQLException {
        duckColumn("[1, 4294967295]::uinteger[]");
        assertLimits(Kind.LONG, 0L, 1L, 4294967295L, 4294967296L);
        duckColumn("[1, 18446744073709551615]::ubigint[]");
        BigDecimal max = new BigDecimal("18446744073709551615");
        assertLimits(Kind.BIG_INTEGER, BigDecimal.ZERO, BigDecimal.ONE, max, max.add(BigDecimal.ONE));
    }

    @Test
    void textIsInTheOrderOfUtf16() {
        // Each of these is the greater in one of the two orders.
        saveColumn(STRING, "\uFF21");
        assertAlwaysRead(STRING, "🍵");
        saveColumn(STRING, "🍵");
        assertAlwaysRead(STRING, "\uFF21");
        assertThat(readFor(STRING, "z")).isEqualTo(">= >");
    }

    @Test
    void shortenedLimitsStillHoldTheirValue() throws SQLException {
        String text = "é".repeat(500);
        saveColumn(STRING, text);
        assertAlwaysRead(STRING, text);
        assertThat(readFor(STRING, "a")).isEqualTo(">= >");
        duckColumn("['" + text + "']");
        assertThat(readFor(STRING, text)).contains("<= == >=");
    }

    @Test
    void missingOrUntrustworthyStatisticsSkipNothing() throws IOException {
        saveColumn(STRING, "a", "é");
        // Old writers compared bytes with their sign.
        ForeignFiles.editFooter(file, footer -> {
            Statistics old = statistics(footer);
            old.setMin(old.getMax_value()).setMax(old.getMin_value());
            old.unsetMin_value();
            old.unsetMax_value();
        });
        dropPageIndex();
        assertAlwaysRead(STRING, "b");
        assertAlwaysRead(STRING, "ê");
        ForeignFiles.editFooter(file, footer -> statistics(footer).clear());
        assertAlwaysRead(STRING, "ê");
    }

    @Test
    void anotherTypeIsComparedAsTheRecordHasIt() {
        saveColumn(LONG, 9L, 10L);
        assertLimits(Kind.DOUBLE, 8.5, 9.0, 10.0, 10.5);
        assertAlwaysRead(STRING, "5");
        saveColumn(STRING, "9", "10");
        assertAlwaysRead(LONG, 11L);
        // A float rounds this up.
        saveColumn(Kind.DOUBLE, 0.1);
        assertThat(readFor(Kind.FLOAT, (double) 0.1f)).isEqualTo("<= == >=");
    }

    @Test
    void ordersThatAreNotTheFilesSkipNothing() {
        DataType days = DataType.enumeration("Day", DayOfWeek.values());
        saveColumn(days, DayOfWeek.FRIDAY, DayOfWeek.MONDAY, DayOfWeek.WEDNESDAY);
        assertAlwaysRead(days, DayOfWeek.MONDAY);
        saveColumn(Kind.UUID, new UUID(1, 0), new UUID(Long.MIN_VALUE, 0), new UUID(-1, 0));
        assertAlwaysRead(Kind.UUID, new UUID(-5, 0));
    }

    @Test
    void nonesPassNoBound() {
        saveColumn(LONG, null, null);
        assertThat(readFor(LONG, 1L)).isEmpty();
        assertThat(failure(() -> readFor(LONG.required(), 1L))).contains("there is no value");
    }
}
