package dev.mochiquery.spark;

import dev.mochiquery.runtime.Checks;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.OptionConverters;

/** How a value goes into a Spark column and back, where Spark has no type for it or would change it. */
public enum Conversion {
    CHAR(String.class, value -> value.toString(), held -> onlyCharacter((String) held)),
    ID(String.class, value -> value.toString(), held -> UUID.fromString((String) held)),
    DECIMAL(BigDecimal.class, value -> Exact.decimal((BigDecimal) value), held -> Exact.plain((BigDecimal) held)),
    BIG_INTEGER(
            BigDecimal.class,
            value -> Exact.decimal(new BigDecimal((BigInteger) value)),
            held -> ((BigDecimal) held).toBigIntegerExact()),
    DATE(LocalDate.class, Exact::time, held -> held),
    DATE_TIME(LocalDateTime.class, Exact::time, held -> held),
    INSTANT(Instant.class, Exact::time, held -> held),
    DURATION(Duration.class, Exact::time, held -> held),
    COLLECTION(List.class, value -> new ArrayList<>((Collection<?>) value), held -> held),
    SET(List.class, value -> new ArrayList<>((Collection<?>) value), held -> new LinkedHashSet<>((List<?>) held)),
    OPTIONAL(
            Option.class,
            value -> OptionConverters.toScala((Optional<?>) value),
            held -> OptionConverters.toJava((Option<?>) held)),
    OPTIONAL_INT(
            Option.class,
            value -> OptionConverters.toScala((OptionalInt) value),
            held -> OptionConverters.toJavaOptionalInt(option(held))),
    OPTIONAL_LONG(
            Option.class,
            value -> OptionConverters.toScala((OptionalLong) value),
            held -> OptionConverters.toJavaOptionalLong(option(held))),
    OPTIONAL_DOUBLE(
            Option.class,
            value -> OptionConverters.toScala((OptionalDouble) value),
            held -> OptionConverters.toJavaOptionalDouble(option(held)));

    private static final Map<Class<?>, Conversion> OF_OPTIONALS = Map.of(
            Optional.class, OPTIONAL,
            OptionalInt.class, OPTIONAL_INT,
            OptionalLong.class, OPTIONAL_LONG,
            OptionalDouble.class, OPTIONAL_DOUBLE);
    private static final Map<Class<?>, Conversion> OF_VALUES = Map.of(
            char.class, CHAR,
            Character.class, CHAR,
            UUID.class, ID,
            BigDecimal.class, DECIMAL,
            BigInteger.class, BIG_INTEGER,
            LocalDate.class, DATE,
            LocalDateTime.class, DATE_TIME,
            Instant.class, INSTANT,
            Duration.class, DURATION);

    @FunctionalInterface
    private interface Change {
        @Nullable
        Object apply(Object value);
    }

    private final Class<?> held;

    @SuppressWarnings("ImmutableEnumChecker") // Neither has state.
    private final Change toSpark, fromSpark;

    Conversion(Class<?> held, Change toSpark, Change fromSpark) {
        this.held = held;
        this.toSpark = toSpark;
        this.fromSpark = fromSpark;
    }

    static Optional<Conversion> of(Class<?> type) {
        return Optional.ofNullable(OF_VALUES.get(type));
    }

    static Conversion ofCollection(Class<?> type) {
        return type == Set.class ? SET : COLLECTION;
    }

    static Conversion ofOptional(Class<?> type) {
        return Objects.requireNonNull(OF_OPTIONALS.get(type));
    }

    /** The class that Spark's own encoder takes. */
    Class<?> held() {
        return held;
    }

    @Nullable
    Object toSpark(@Nullable Object value) {
        return value == null ? null : toSpark.apply(value);
    }

    @Nullable
    Object fromSpark(@Nullable Object value) {
        return value == null ? null : fromSpark.apply(value);
    }

    @SuppressWarnings("unchecked") // The encoder has made it of such a value.
    private static <T> Option<T> option(Object held) {
        return (Option<T>) held;
    }

    private static char onlyCharacter(String text) {
        return Checks.oneCharacter(text, "a Spark column").charAt(0);
    }
}
