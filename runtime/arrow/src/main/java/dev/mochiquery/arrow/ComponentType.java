package dev.mochiquery.arrow;

import static java.util.Map.entry;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.runtime.TableSchema.Component;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A component's type as a file has it, and how its Java objects go into {@link Values} and come out again. */
final class ComponentType {
    private static final Map<Class<?>, Kind> KINDS = Map.ofEntries(
            entry(boolean.class, Kind.BOOLEAN),
            entry(Boolean.class, Kind.BOOLEAN),
            entry(byte.class, Kind.BYTE),
            entry(Byte.class, Kind.BYTE),
            entry(short.class, Kind.SHORT),
            entry(Short.class, Kind.SHORT),
            entry(int.class, Kind.INT),
            entry(Integer.class, Kind.INT),
            entry(long.class, Kind.LONG),
            entry(Long.class, Kind.LONG),
            entry(float.class, Kind.FLOAT),
            entry(Float.class, Kind.FLOAT),
            entry(double.class, Kind.DOUBLE),
            entry(Double.class, Kind.DOUBLE),
            entry(char.class, Kind.CHAR),
            entry(Character.class, Kind.CHAR),
            entry(BigDecimal.class, Kind.DECIMAL),
            entry(BigInteger.class, Kind.BIG_INTEGER),
            entry(String.class, Kind.STRING),
            entry(byte[].class, Kind.BYTES),
            entry(UUID.class, Kind.UUID),
            entry(LocalDate.class, Kind.LOCAL_DATE),
            entry(LocalTime.class, Kind.LOCAL_TIME),
            entry(LocalDateTime.class, Kind.LOCAL_DATE_TIME),
            entry(Instant.class, Kind.INSTANT),
            entry(OffsetDateTime.class, Kind.OFFSET_DATE_TIME),
            entry(ZonedDateTime.class, Kind.ZONED_DATE_TIME),
            entry(YearMonth.class, Kind.YEAR_MONTH),
            entry(Duration.class, Kind.DURATION));

    private final Class<?> javaClass;
    private final DataType type;

    /** A list's element, or an optional's value. */
    private final @Nullable ComponentType content;

    /** {@code rule} tells which places are required. It differs by direction, as a non-null reference may hold null. */
    ComponentType(Component component, Predicate<Component> rule, TableFailures failures) {
        this(component, rule.test(component), rule, failures);
    }

    private ComponentType(Component component, boolean isRequired, Predicate<Component> rule, TableFailures failures) {
        javaClass = component.type();
        Component inner = component.content();
        DataType lenient;
        if (inner == null) {
            content = null;
            lenient = single(component, failures);
        } else if (javaClass == List.class) {
            content = new ComponentType(inner, rule, failures);
            lenient = DataType.list(content.type);
        } else {
            content = new ComponentType(inner, false, rule, failures);
            lenient = content.type;
        }
        type = isRequired ? lenient.required() : lenient;
    }

    private static DataType single(Component component, TableFailures failures) {
        Class<?> javaClass = component.type();
        Kind kind = KINDS.get(javaClass);
        if (kind != null) {
            return DataType.of(kind);
        } else if (javaClass.isEnum()) {
            return DataType.enumeration(javaClass.getSimpleName(), (Enum<?>[]) javaClass.getEnumConstants());
        }
        throw failures.of(
                "the column '" + component.name() + "' holds the type " + javaClass.getSimpleName()
                        + ", but only single values and Lists of them can be converted."
                        + " A query can save and load records and maps in an Arrow file",
                null);
    }

    DataType type() {
        return type;
    }

    void put(@Nullable Object value, Values into, int index) {
        if (value == null) {
            into.setNone(index);
        } else if (content == null) {
            putSingle(value, into, index);
        } else if (value instanceof List<?> list) {
            Values items = new Values(0);
            for (Object item : list) {
                content.put(item, items, items.add());
            }
            into.set(index, items);
        } else {
            content.put(unwrapped(value), into, index);
        }
    }

    private void putSingle(Object value, Values into, int index) {
        switch (type.kind()) {
            case BOOLEAN -> into.setBoolean(index, (Boolean) value);
            case BYTE, SHORT, INT, LONG -> into.setLong(index, ((Number) value).longValue());
            case FLOAT, DOUBLE -> into.setDouble(index, ((Number) value).doubleValue());
            case CHAR -> into.set(index, value.toString());
            case BIG_INTEGER -> into.set(index, new BigDecimal((BigInteger) value));
            default -> into.set(index, value);
        }
    }

    private static @Nullable Object unwrapped(Object optional) {
        if (optional instanceof OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : null;
        } else if (optional instanceof OptionalLong number) {
            return number.isPresent() ? number.getAsLong() : null;
        } else if (optional instanceof OptionalDouble number) {
            return number.isPresent() ? number.getAsDouble() : null;
        }
        return ((Optional<?>) optional).orElse(null);
    }

    @Nullable
    Object get(Values from, int index) {
        if (content != null && javaClass != List.class) {
            return wrapped(content.get(from, index));
        } else if (!from.has(index)) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> from.getBoolean(index);
            case BYTE -> (byte) from.getLong(index);
            case SHORT -> (short) from.getLong(index);
            case INT -> (int) from.getLong(index);
            case LONG -> from.getLong(index);
            case FLOAT -> (float) from.getDouble(index);
            case DOUBLE -> from.getDouble(index);
            case CHAR -> from.<String>get(index).charAt(0);
            case BIG_INTEGER -> from.<BigDecimal>get(index).toBigInteger();
            case LIST -> listOf(from.get(index), Objects.requireNonNull(content));
            default -> from.<Object>get(index);
        };
    }

    private static List<@Nullable Object> listOf(Values items, ComponentType element) {
        List<@Nullable Object> list = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            list.add(element.get(items, i));
        }
        return Collections.unmodifiableList(list);
    }

    private Object wrapped(@Nullable Object value) {
        if (javaClass == OptionalInt.class) {
            return value == null ? OptionalInt.empty() : OptionalInt.of((Integer) value);
        } else if (javaClass == OptionalLong.class) {
            return value == null ? OptionalLong.empty() : OptionalLong.of((Long) value);
        } else if (javaClass == OptionalDouble.class) {
            return value == null ? OptionalDouble.empty() : OptionalDouble.of((Double) value);
        }
        return Optional.ofNullable(value);
    }
}
