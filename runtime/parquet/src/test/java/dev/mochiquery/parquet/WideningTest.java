package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.Rows.column;
import static dev.mochiquery.parquet.Rows.record;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The digits of a column come from its rows, even from those long after the first. */
class WideningTest extends InFolder {
    private static final int MANY = 5_000;

    private String storedType() throws IOException {
        return ForeignFiles.rowGroups(file)
                .get(0)
                .getColumns()
                .get(0)
                .getPrimitiveType()
                .toString();
    }

    private static List<List<Object>> manyThen(Object first, Object... later) {
        List<List<Object>> rows = new ArrayList<>(Collections.nCopies(MANY, row(new Object[] {first})));
        rows.addAll(column(later));
        return rows;
    }

    @Test
    void aColumnHasTheLargestScaleOfItsValues() throws IOException {
        DataType type = record("v", Kind.DECIMAL);
        save(file, type, column(new BigDecimal("1E+3"), new BigDecimal("0.125"), new BigDecimal("0E+2")));
        assertThat(storedType()).isEqualTo("optional int64 v (DECIMAL(18,3))");
        assertThat(load(file, type))
                .isEqualTo(column(new BigDecimal("1000.000"), new BigDecimal("0.125"), new BigDecimal("0.000")));
    }

    @Test
    void laterDecimalsWidenTheColumnAgainAndAgain() throws IOException {
        DataType type = record("v", Kind.DECIMAL);
        List<List<Object>> rows = manyThen(
                new BigDecimal("-1.5"), new BigDecimal("0.001"), new BigDecimal("-1E+20"), new BigDecimal("1E-30"));
        save(file, type, rows);
        assertThat(storedType()).isEqualTo("optional fixed_len_byte_array(22) v (DECIMAL(51,30))");
        assertThat(load(file, type))
                .isEqualTo(rows.stream()
                        .map(row -> row(((BigDecimal) row.get(0)).setScale(30)))
                        .toList());
    }

    @Test
    void aColumnThatStartsWithNonesWidens() {
        DataType type = record("v", Kind.DECIMAL);
        List<List<Object>> rows = manyThen(null, new BigDecimal("2.25"));
        save(file, type, rows);
        assertThat(load(file, type)).isEqualTo(rows);
    }

    @Test
    void timesHaveMicrosecondsUntilOneNeedsMore() throws IOException {
        DataType type = record("v", Kind.LOCAL_TIME);
        save(file, type, manyThen(LocalTime.NOON));
        assertThat(storedType()).contains("MICROS");
        List<List<Object>> rows = manyThen(LocalTime.NOON, LocalTime.MAX);
        save(file, type, rows);
        assertThat(storedType()).contains("NANOS");
        assertThat(load(file, type)).isEqualTo(rows);
    }

    @Test
    void wideningKeepsNestedValuesOtherColumnsAndOptions() throws IOException {
        DataType type = record(
                "stamps", DataType.map(Rows.STRING, DataType.list(DataType.of(Kind.INSTANT))),
                "day", DataType.enumeration("Day", DayOfWeek.values()));
        List<List<Object>> rows =
                new ArrayList<>(Collections.nCopies(MANY, row(row("a", row(Instant.EPOCH, null)), DayOfWeek.FRIDAY)));
        rows.add(row(row("b", row(Instant.ofEpochSecond(0, 1))), null));
        Options options = new Options().column("day", "Day of week").compression("gzip");
        save(file, type, options, rows);
        assertThat(load(file, type, options)).isEqualTo(rows);
        assertThat(ForeignFiles.rowGroups(file)
                        .get(0)
                        .getColumns()
                        .get(0)
                        .getCodec()
                        .name())
                .isEqualTo("GZIP");
    }

    @Test
    void aValueThatCannotBeHeldIsReportedAtItsOwnRow() {
        DataType type = record("v", Kind.INSTANT);
        Instant far = Instant.parse("9999-01-01T00:00:00Z");
        Instant fine = Instant.ofEpochSecond(0, 1);
        assertThat(failure(() -> save(file, type, column(fine, far, fine))))
                .containsMatch("row 2, column 'v': .*9999.*years 1678 to 2261");
        assertThat(failure(() -> save(file, type, manyThen(Instant.MAX)))).contains("row 1, column 'v'");
        assertThat(failure(() -> save(file, type, manyThen(Instant.EPOCH, far, Instant.EPOCH, fine))))
                .contains("row 5001, column 'v'");
        assertThat(failure(() -> save(file, record("v", Kind.DECIMAL), column(new BigDecimal("1E+999999999")))))
                .contains("more digits than the limit");
    }
}
