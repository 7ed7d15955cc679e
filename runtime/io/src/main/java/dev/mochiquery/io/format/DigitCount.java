package dev.mochiquery.io.format;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import java.math.BigDecimal;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The digits that the decimals and the times of some rows need, so that none is rounded. */
public final class DigitCount {
    private static final int MICROS = 6;
    private static final int NANOS = 9;
    private static final int WIDE_DIGITS = 38;

    /** Room for larger values to come, before a column is stored in a long. */
    private static final int SPARE_DIGITS = 3;

    private static final Set<Kind> DECIMALS = Set.of(Kind.DECIMAL, Kind.BIG_INTEGER);
    private static final Set<Kind> TIMES = Set.of(Kind.LOCAL_TIME, Kind.LOCAL_DATE_TIME, Kind.INSTANT);

    private static final class Widest {
        int whole;
        int scale;
        Digits allowed = new Digits(0, -1);
    }

    private final DataType rows;
    private final Map<DataType, Widest> columns = new HashMap<>();

    public DigitCount(DataType rows) {
        this.rows = rows;
        find(rows, new HashSet<>());
    }

    private void find(DataType type, Set<DataType> visited) {
        if (DECIMALS.contains(type.kind()) || TIMES.contains(type.kind())) {
            columns.put(type, new Widest());
        } else if (visited.add(type)) {
            type.fields().forEach(field -> find(field.type(), visited));
        }
    }

    public boolean hasNothingToCount() {
        return columns.isEmpty();
    }

    /** Returns whether the row fits what {@link #allow} last gave. */
    public boolean count(Values row) {
        return count(rows, row);
    }

    private boolean count(DataType owner, Values values) {
        List<Field> fields = owner.fields();
        boolean fits = true;
        for (int i = 0; i < values.size(); i++) {
            Field field = fields.get(i % fields.size());
            Object value = values.get(i);
            if (value instanceof Values nested) {
                fits &= count(field.type(), nested);
            } else if (value instanceof BigDecimal number) {
                fits &= count(field, (long) number.precision() - number.scale(), number.scale());
            } else if (value instanceof TemporalAccessor time && columns.containsKey(field.type())) {
                fits &= count(field, 0, time.get(ChronoField.NANO_OF_SECOND) % 1_000 == 0 ? MICROS : NANOS);
            }
        }
        return fits;
    }

    private boolean count(Field field, long whole, int scale) {
        if (Math.max(whole, scale) > Limits.DIGITS) {
            throw new BadRow(field.name(), Limits.TOO_MANY_DIGITS);
        }
        Widest column = Objects.requireNonNull(columns.get(field.type()));
        column.whole = (int) Math.max(column.whole, whole);
        column.scale = Math.max(column.scale, scale);
        return column.scale <= column.allowed.scale()
                && column.whole + column.allowed.scale() <= column.allowed.precision();
    }

    /** Digits for each column, enough for every row so far. */
    public Map<DataType, Digits> allow() {
        Map<DataType, Digits> all = new HashMap<>();
        columns.forEach((type, column) -> {
            int needed = column.whole + column.scale;
            int precision = needed + SPARE_DIGITS <= Digits.IN_LONG ? Digits.IN_LONG : Math.max(WIDE_DIGITS, needed);
            column.allowed =
                    new Digits(precision, TIMES.contains(type.kind()) ? Math.max(MICROS, column.scale) : column.scale);
            all.put(type, column.allowed);
        });
        return all;
    }
}
