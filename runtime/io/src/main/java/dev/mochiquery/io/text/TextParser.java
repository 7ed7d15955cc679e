package dev.mochiquery.io.text;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.UUID;

/** Reads the values of one column from text. It remembers the column's conventions, so it serves one file. */
@FunctionalInterface
public interface TextParser {
    /** Throws {@link dev.mochiquery.io.format.BadRow} for text that is no such value. */
    void parse(char[] text, int offset, int length, Values into, int index);

    /** For the strings of a format that has types of its own. */
    static TextParser forTypedFile(Column column, Options options) {
        return (characters, offset, length, into, index) -> {
            String text = new String(characters, offset, length);
            try {
                switch (column.type().kind()) {
                    case BOOLEAN -> into.setBoolean(index, Boolean.parseBoolean(text));
                    case FLOAT, DOUBLE -> column.putDouble(into, index, Double.parseDouble(text));
                    case STRING, CHAR -> into.set(index, text);
                    case ENUM ->
                        into.set(
                                index,
                                column.type().constants().stream()
                                        .filter(each -> each.name().equals(text))
                                        .findFirst()
                                        .orElseThrow(() -> column.wrong(text)));
                    case BYTES -> into.set(index, Base64.getDecoder().decode(text));
                    case UUID -> into.set(index, UUID.fromString(text));
                    case LOCAL_DATE -> into.set(index, LocalDate.parse(text));
                    case LOCAL_TIME -> into.set(index, LocalTime.parse(text));
                    case LOCAL_DATE_TIME -> into.set(index, LocalDateTime.parse(text));
                    case INSTANT -> into.set(index, Instant.parse(text));
                    case OFFSET_DATE_TIME -> into.set(index, OffsetDateTime.parse(text));
                    case ZONED_DATE_TIME -> into.set(index, ZonedDateTime.parse(text));
                    case YEAR_MONTH -> into.set(index, YearMonth.parse(text));
                    case DURATION -> into.set(index, Duration.parse(text));
                    default -> column.putDecimal(into, index, new BigDecimal(text));
                }
            } catch (IllegalArgumentException | DateTimeException invalid) {
                throw column.wrong(text);
            }
        };
    }
}
