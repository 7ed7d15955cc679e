package dev.mochiquery.io.json;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.json.Samples.PERSON;
import static dev.mochiquery.io.json.Samples.firsts;
import static dev.mochiquery.io.json.Samples.holding;
import static dev.mochiquery.io.json.Samples.read;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.format.Limits;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The bytes of most values are from the examples in RFC 8949. */
class CborTest {
    /** A map of one entry, and its key {@code v}. */
    private static final String HOLDER = "a16176";

    private static List<List<Object>> rows(String hex, DataType type) {
        return read("cbor", HexFormat.of().parseHex(hex), type);
    }

    private static Object value(String hex, Kind kind) {
        return rows(HOLDER + hex, holding(kind)).get(0).get(0);
    }

    @Test
    void readsWhatOtherWritersWrite() {
        assertThat(value("f93e00", Kind.DOUBLE)).isEqualTo(1.5);
        assertThat(value("c48221196ab3", Kind.DECIMAL)).isEqualTo(new BigDecimal("273.15"));
        assertThat(value("c349010000000000000000", Kind.BIG_INTEGER))
                .isEqualTo(new BigDecimal("-18446744073709551617"));
        assertThat(value("c11a514b67b0", Kind.INSTANT)).isEqualTo(Instant.parse("2013-03-21T20:04:00Z"));
        assertThat(value("c1fb41d452d9ec200000", Kind.INSTANT)).isEqualTo(Instant.parse("2013-03-21T20:04:00.5Z"));
        assertThat(value("c11a514b67b0", Kind.LONG)).isEqualTo(1363896240L);
        assertThat(value("d86420", Kind.LOCAL_DATE)).isEqualTo(LocalDate.of(1969, 12, 31));
        assertThat(value("d82550" + "00".repeat(15) + "01", Kind.UUID)).isEqualTo(new UUID(0, 1));
        assertThat(value("7f657374726561646d696e67ff", Kind.STRING)).isEqualTo("streaming");
        assertThat(value("f7", Kind.STRING)).isNull();
        assertThat(rows(HOLDER + "a201020304", holding(DataType.map(DataType.of(Kind.INT), DataType.of(Kind.INT)))))
                .containsExactly(row(row(1L, 2L, 3L, 4L)));
        assertThat(firsts(rows(HOLDER + "01" + HOLDER + "02", holding(Kind.INT))))
                .containsExactly(1L, 2L);
    }

    @Test
    void refusesWhatItCannotRead() {
        assertThat(failure(() -> value("f0", Kind.BYTES))).contains("row 1, column 'v'");
        assertThat(failure(() -> value("62c328", Kind.STRING))).contains("not valid CBOR");
        assertThat(failure(() -> rows("", PERSON))).contains("the file is empty");
        assertThat(failure(() -> rows("8000", PERSON))).contains("more after the end");
        assertThat(failure(() -> read("cbor", "[{\"id\": 1}]", PERSON))).contains("CBOR");
    }

    @Test
    void limitsHoldInSkippedValues() {
        assertThat(failure(() -> rows(HOLDER + "81".repeat(5_000), PERSON))).contains("nested deeper");
        for (String kind : List.of("5a", "7a")) {
            byte[] start = HexFormat.of().parseHex(HOLDER + kind + "01000001");
            byte[] file = Arrays.copyOf(start, start.length + Limits.FIELD_SIZE + 1);
            assertThat(failure(() -> read("cbor", file, PERSON))).contains("16 MB");
        }
    }
}
