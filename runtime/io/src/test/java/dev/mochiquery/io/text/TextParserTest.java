package dev.mochiquery.io.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case gives a column's values, split at {@code &}. A result that starts with {@code !} is part of a refusal. */
class TextParserTest {
    private enum Region {
        NA,
        NORTH_EUROPE,
        Ab,
        AB
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            DECIMAL | , | 1.234 & 1,234 & 1,234,567.50 & -0.5 & +.5 & 5. | 1.234 & 1234 & 1234567.50 & -0.5 & 0.5 & 5
            DECIMAL | , | 1,234 & 12,5                  | 1234 & !ends the load: in the column 'value', '12,5' is written for a decimal comma, but the earlier value '1,234' gave
            DECIMAL | , | 12,5 & 1.234 & 1.234,5 & 7.25 | 12.5 & 1234 & 1234.5 & !{decimal: '.'}
            DECIMAL | ; | 7 & 1.234 & 1,234 & 0,234 & 1.234 | 7 & !could be 1.234 or 1234 & !could be 1234 or 1.234 & 0.234 & 1234
            DECIMAL | ; | 1234.567 & 1.234 & 1,234      | 1234.567 & 1.234 & 1234
            DECIMAL | ; | 1.234.567 & 1,234             | 1234567 & 1.234
            DECIMAL | ; | 1 234 & 1.234                 | 1234 & !decimal
            DECIMAL | ~ | 1,234 & 1.234 & 1,234         | !decimal & 1.234 & 1234
            DECIMAL | ; | 1 234,5 & 1\u00A0234 & 1\u202F234\u202F567 & 1'234 | 1234.5 & 1234 & 1234567 & 1234
            DECIMAL | , | 1\u2019234.50 & 12,34,567.5 & 1,00,000 | 1234.50 & 1234567.5 & 100000
            DECIMAL | , | \u22121.5 & 1.5- & (1,234.5) & \u00A02.5\u00A0 & 1.5e3 | -1.5 & -1.5 & -1234.5 & 2.5 & 1.5E+3
            DECIMAL | , | 1.5 & 1,23.5 & 1,2345.5 & 1 2 & 1,234 567 & 0,123.5 | 1.5 & !is not a number & !is not & !is not & !is not & !is not
            DECIMAL | , | - & . & --1 & -1- & () & $5 & 5% & 1e & NaN | !is not & !is not & !is not & !is not & !is not & !is not & !is not & !is not & !is not
            DECIMAL | , | 1e999999999 & 1e-10001 & 1e9999999999 | !at most 10000 digits & !at most 10000 digits & !is not
            LONG    | , | 12.0 & 12.5 & 1e3 & 007 & -0 & 1,000 | 12 & !'12.5' is not a whole & 1000 & 7 & 0 & 1000
            LONG    | , | -9223372036854775808 & 9223372036854775808 | -9223372036854775808 & !fits a long
            LONG    | , | 2,5 & 1.000                   | !'2,5' is not a whole & 1
            LONG    | ~ | 12.000 & 12.0 & 12.000        | !could be 12.000 or 12000 & 12 & 12
            DOUBLE  | , | 0.5 & 1.2345678901234E-7 & 1,234,567,890.125 & 1.23456789012345d & 1.2345678901234e999 | 0.5 & 1.2345678901234E-7 & 1.234567890125E9 & !is not & !too large
            INT     | , | 2147483647 & 2147483648 & NA & n/a & NULL & #N/A | 2147483647 & !fits an int & none & none & none & none
            BYTE    | , | -128 & 128                    | -128 & !fits a byte
            BIG_INTEGER | , | 123456789012345678901.0 & 0.5 | 123456789012345678901 & !whole
            DOUBLE  | , | -0 & -0.0 & NaN & -inf & Infinity & 1e-7 | -0.0 & -0.0 & NaN & -Infinity & Infinity & 1.0E-7
            DOUBLE  | , | 1e400 & 1d & 0x10             | !too large for a double & !is not & !is not
            DOUBLE  | ; | 0,5 & 0,30000000000000004     | 0.5 & 0.30000000000000004
            FLOAT   | , | 0.5 & 1.00000017881393432617187499 & 1e39 | 0.5 & 1.0000001192092896 & !too large for a float
            BOOLEAN | , | true & TRUE & Yes & 1 & false & n & 0 & NA & 2 | true & true & true & true & false & false & false & none & !true or false
            CHAR    | , | x & xy & NULL                 | x & !one character & none
            UUID    | , | 123E4567-e89b-12d3-a456-426614174000 & 1-2-3-4-5 | 123e4567-e89b-12d3-a456-426614174000 & !a UUID
            DURATION | , | PT90S & -26:00:01.5 & 1:30   | PT1M30S & PT-26H-1.5S & !a duration
            LOCAL_DATE | , | 2024/12/31 & 2024-1-5 & 20241231 & 2024.12.31 | 2024-12-31 & 2024-01-05 & 2024-12-31 & 2024-12-31
            LOCAL_DATE | , | 3 Apr 2024 & 03-APR-2024 & April 3rd, 2024 & 3 Sept. 2024 | 2024-04-03 & 2024-04-03 & 2024-04-03 & 2024-09-03
            LOCAL_DATE | , | Tue, 31 Dec 2024 & Monday 31 Dec 2024 & Dec 2024 | 2024-12-31 & !is not a date & !is not a date
            LOCAL_DATE | , | 03.04.2024 & 31.12.2024 & 03/04/2024 | 2024-04-03 & 2024-12-31 & !date_format: 'MM/dd/yyyy'
            LOCAL_DATE | , | 05/05/2024 & 03/04/2024 & 31/12/2024 & 03/04/2024 | 2024-05-05 & !date_format & 2024-12-31 & 2024-04-03
            LOCAL_DATE | , | 12/31/2024 & 3/4/2024 & 31/12/2024 | 2024-12-31 & 2024-03-04 & !the earlier date '12/31/2024' put the month first
            LOCAL_DATE | , | 31/02/2024 & 03/04/2024 & 2023-02-29 | !no such day & !date_format & !no such day
            LOCAL_DATE | , | 31.12.24 & 45657 & 2024-12-31x | !date_format & !count of days & !is not a date
            LOCAL_DATE | , | 2024-12-31 00:00:00 & 2024-12-31 10:00:00 | 2024-12-31 & !The type that holds it is LocalDateTime
            LOCAL_TIME | , | 9:05 & 12:00 AM & 1:30:15.25 pm & 24:00 & 13:00 PM | 09:05 & 00:00 & 13:30:15.250 & !no such & !is not
            YEAR_MONTH | , | 2024-12 & 12/2024 & Dec 2024 & 2024-13 | 2024-12 & 2024-12 & 2024-12 & !no such
            LOCAL_DATE_TIME | , | 2024-12-31 & 31.12.2024 9:05 & Dec 31, 2024, 11:59 PM | 2024-12-31T00:00 & 2024-12-31T09:05 & 2024-12-31T23:59
            LOCAL_DATE_TIME | , | 2024-12-31 23:59:30.5 & 2024-12-31T23:59:30Z & 2024-12-31T23:59:30.1234567891 | 2024-12-31T23:59:30.500 & !no offset & !is not
            INSTANT | , | 2024-12-31 23:00:00+01 & 2024-12-31 23:00 UTC & 2024-12-31T23:00:00 -0130 | 2024-12-31T22:00:00Z & 2024-12-31T23:00:00Z & 2025-01-01T00:30:00Z
            INSTANT | , | 2024-12-31 23:00:00 & 2024-12-31 23:00 CST | !with an offset. The type that holds it is LocalDateTime & !is not
            OFFSET_DATE_TIME | , | 2024-12-31T23:00:00Z & 2024-12-31 23:00+05:30 | 2024-12-31T23:00Z & 2024-12-31T23:00+05:30
            ZONED_DATE_TIME | , | 2024-10-27T02:30+01:00[Europe/Paris] | 2024-10-27T02:30+01:00[Europe/Paris]
            """)
    void readsAColumn(Kind kind, char separator, String values, String expected) {
        check(
                kind,
                TextParser.forCells(column(DataType.of(kind)), new Options(), separator, Stream::empty),
                values,
                expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LOCAL_DATE | dd/MM/yyyy | 03/04/2024 & 3/4/2024 & 31/02/2024 & 12/31/2024 | 2024-04-03 & 2024-04-03 & !no such day & !the option date_format
            LOCAL_DATE | MM/dd/yy   | 03/04/24 & 2024-12-31 & 02/30/24 | 2024-03-04 & 2024-12-31 & !in date_format 'MM/dd/yy'
            LOCAL_DATE | yyyy-dd-MM | 2024-03-04 & 2024-12-31 | 2024-04-03 & !in date_format
            LOCAL_DATE | d 'y' MMM yyyy | 3 y APR 2024 | 2024-04-03
            LOCAL_DATE | MM/dd/yyyy HH:mm | 03/04/2024 & 03/04/2024 00:00 | 2024-03-04 & 2024-03-04
            LOCAL_DATE_TIME | dd/MM/yy | 03/04/24 10:15 & 2024-12-31T10:15:30 | 2024-04-03T10:15 & 2024-12-31T10:15:30
            INSTANT | dd/MM/yyyy | 2024-12-31T10:15:30Z & 03/04/2024 | 2024-12-31T10:15:30Z & !with an offset
            INSTANT | dd/MM/yyyy HH:mm XXX | 03/04/2024 10:15 +02:00 | 2024-04-03T08:15:00Z
            LOCAL_TIME | dd/MM/yyyy | 10:15 | 10:15
            YEAR_MONTH | MM-yy | 03-24 | 2024-03
            """)
    void readsByAPattern(Kind kind, String pattern, String values, String expected) {
        check(kind, typed(DataType.of(kind), new Options().dateFormat(pattern)), values, expected);
    }

    @Test
    void aPatternThatGivesNoDateIsRefused() {
        for (String pattern : List.of("dd/mm/yyyy", "dd/MM/YYYY", "dd/MM/yyyy hh:mm", "dd/MM")) {
            Options options = new Options().dateFormat(pattern);
            DataType date = DataType.of(Kind.LOCAL_DATE);
            assertThat(assertThrows(BadFile.class, () -> typed(date, options)))
                    .hasMessageThat()
                    .contains(pattern);
        }
    }

    @Test
    void aTypedFileHasADecimalPointUnlessTheOptionSaysOtherwise() {
        DataType decimal = DataType.of(Kind.DECIMAL);
        check(Kind.DECIMAL, typed(decimal, new Options()), "1.234", "1.234");
        check(
                Kind.DECIMAL,
                typed(decimal, new Options().decimal(",")),
                "1.234 & 1,234 & 1.5",
                "1234 & 1.234 & !the option decimal gave");
    }

    @Test
    void constantsComeBeforeSpellingsOfNone() {
        check(
                Kind.ENUM,
                typed(DataType.enumeration("Region", Region.values()), new Options()),
                "NA & na & N/A & north europe & Ab & ab & Asia",
                "NA & NA & none & NORTH_EUROPE & Ab & !any of [Ab, AB] & !one of NA, NORTH_EUROPE");
    }

    @Test
    void hugeNumbersAreRefused() {
        String most = "9".repeat(10_000);
        check(
                Kind.DECIMAL,
                typed(DataType.of(Kind.DECIMAL), new Options()),
                String.join(" & ", most, most + "9", "9".repeat(5_000_000), "9" + ",999".repeat(3000)),
                most + " & !at most 10000 digits & !at most 10000 digits & " + "9".repeat(9001));
    }

    @Test
    void shortTextIsNeverTakenForOtherText() {
        Random random = new Random(1);
        TextParser strings = typed(DataType.of(Kind.STRING), new Options());
        String alphabet = "\0\1\2a\u00FF\u0100\u0161";
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(10), 0, alphabet.length()).forEach(at -> text.append(alphabet.charAt(at)));
            assertThat(read(Kind.STRING, strings, text.toString())).isEqualTo(text.toString());
        }
    }

    @Test
    void plainNumbersAgreeWithJava() {
        Random random = new Random(1);
        TextParser doubles = typed(DataType.of(Kind.DOUBLE), new Options());
        TextParser decimals = typed(DataType.of(Kind.DECIMAL), new Options());
        for (int i = 0; i < 20_000; i++) {
            BigDecimal number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22));
            String text = number.toPlainString();
            assertThat(read(Kind.DOUBLE, doubles, text)).isEqualTo(Double.toString(Double.parseDouble(text)));
            assertThat(read(Kind.DECIMAL, decimals, text)).isEqualTo(number.toString());
        }
    }

    private static TextParser typed(DataType type, Options options) {
        return TextParser.forTypedFile(column(type), options);
    }

    private static Column column(DataType type) {
        return Column.ofRows(DataType.record("Row", new Field("value", type)), new Options())
                .parts()
                .get(0);
    }

    private static void check(Kind kind, TextParser parser, String values, String expected) {
        String[] wanted = expected.split(" & ", -1);
        List<String> results = new ArrayList<>();
        for (String value : values.split(" & ", -1)) {
            String result = read(kind, parser, value);
            String want = wanted[results.size()];
            results.add(
                    result.startsWith("!") && want.startsWith("!") && result.contains(want.substring(1))
                            ? want
                            : result);
        }
        assertWithMessage(BadRow.quoted(values)).that(results).isEqualTo(List.of(wanted));
    }

    private static String read(Kind kind, TextParser parser, String value) {
        Values into = new Values(1);
        try {
            parser.parse(("77" + value + "77").toCharArray(), 2, value.length(), into, 0);
        } catch (BadRow refused) {
            return "!" + refused.getMessage();
        } catch (BadFile ended) {
            return "!ends the load: " + ended.getMessage();
        }
        if (!into.has(0)) {
            return "none";
        }
        return switch (kind) {
            case BOOLEAN -> Boolean.toString(into.getBoolean(0));
            case BYTE, SHORT, INT, LONG -> Long.toString(into.getLong(0));
            case FLOAT, DOUBLE -> Double.toString(into.getDouble(0));
            default -> into.<Object>get(0).toString();
        };
    }
}
