package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.builtin.Builtin.INT;
import static dev.mochiquery.processor.builtin.Builtin.SAME;
import static dev.mochiquery.processor.builtin.Builtin.call;
import static dev.mochiquery.processor.builtin.Builtin.checked;
import static dev.mochiquery.processor.builtin.Builtin.entry;
import static dev.mochiquery.processor.builtin.Builtin.method;
import static dev.mochiquery.processor.code.RuntimeClass.TIMES;

import dev.mochiquery.processor.code.Code;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;

/** The functions and operators on {@code java.time} values. */
public final class TimeFunctions {
    /** What {@code trunc} can go back to the start of. It must be a literal. */
    public static final List<String> UNITS = List.of("hour", "day", "week", "month", "quarter", "year");

    public static final Parameter UNIT = new Parameter(
            "unit",
            type -> type.javaClass() != null && type.javaClass().name().equals(TIMES.nestedClass("Unit")),
            TIMES.nestedClass("Unit").canonicalName());

    private static final Parameter DAY =
            Parameter.of(LocalDate.class, LocalDateTime.class, OffsetDateTime.class, ZonedDateTime.class);
    private static final Parameter MONTH = Parameter.of(YearMonth.class);
    private static final Parameter INSTANT = Parameter.of(Instant.class);
    private static final Parameter ZONE = Parameter.of(ZoneId.class, ZoneOffset.class);
    private static final Parameter DURATION = Parameter.of(Duration.class);

    private static final List<Class<?>> TIME_CLASSES = List.of(
            LocalDate.class,
            LocalDateTime.class,
            LocalTime.class,
            Instant.class,
            OffsetDateTime.class,
            OffsetTime.class,
            ZonedDateTime.class);

    private static final Parameter TIME = Parameter.of(TIME_CLASSES.toArray(Class<?>[]::new));

    static final List<Builtin> ALL = Stream.concat(
                    TIME_CLASSES.stream()
                            .map(Parameter::of)
                            .map(time -> entry(
                                    "-",
                                    (arguments, library) -> library.apply(Duration.class),
                                    call(TIMES, "difference"),
                                    time,
                                    time)),
                    Stream.of(
                            entry("+", SAME, checked(TIMES, "plus"), TIME, DURATION),
                            entry("+", SAME, checked(TIMES, "plus"), DURATION, DURATION),
                            entry("-", SAME, checked(TIMES, "minus"), TIME, DURATION),
                            entry("-", SAME, checked(TIMES, "minus"), DURATION, DURATION),
                            entry("year", INT, method("getYear"), DAY).onSpark("year"),
                            entry("year", INT, method("getYear"), MONTH),
                            entry("year", INT, inZone("getYear"), INSTANT, ZONE),
                            entry("month", INT, method("getMonthValue"), DAY).onSpark("month"),
                            entry("month", INT, method("getMonthValue"), MONTH),
                            entry("month", INT, inZone("getMonthValue"), INSTANT, ZONE),
                            entry("day", INT, method("getDayOfMonth"), DAY).onSpark("day"),
                            entry("day", INT, inZone("getDayOfMonth"), INSTANT, ZONE),
                            entry("trunc", SAME, call(TIMES, "truncate"), DAY, UNIT),
                            entry(
                                    "trunc",
                                    SAME,
                                    new Builtin.Template(
                                            true,
                                            use -> Code.call(TIMES, "truncate", zoned(use, 2), use.code(1))
                                                    .invoke("toInstant")),
                                    INSTANT,
                                    UNIT,
                                    ZONE)))
            .toList();

    private TimeFunctions() {}

    private static Builtin.Template inZone(String getter) {
        return new Builtin.Template(true, use -> zoned(use, 1).invoke(getter));
    }

    private static Code zoned(Operation.Use use, int zone) {
        return Code.call(TIMES, "inZone", use.code(0), use.code(zone), use.site());
    }
}
