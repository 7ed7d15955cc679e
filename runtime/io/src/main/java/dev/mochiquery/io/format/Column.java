package dev.mochiquery.io.format;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.text.TextParser;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place in the rows of one file: the row itself, a field at any depth, or a list's elements. It converts what the
 * file holds there to what the query wants, without loss, or throws {@link BadRow}.
 */
public final class Column {
    private final String name;
    private final String path;
    private final DataType type;
    private final Kind kind;
    private final boolean isUsed;
    private final Options options;
    private @Nullable List<Column> parts;
    private @Nullable ColumnNames names;
    private @Nullable TextParser parser;

    private Column(String name, String path, DataType type, boolean isUsed, Options options) {
        this.name = name;
        this.path = path;
        this.type = type;
        this.isUsed = isUsed;
        this.options = options;
        kind = type.kind();
    }

    public static Column ofRows(DataType rows, Options options) {
        return new Column("", "", rows.required(), true, options);
    }

    /** What to look for in the file. */
    public String name() {
        return name;
    }

    /** As a message shows it, such as {@code address.city}. */
    public String path() {
        return path;
    }

    public DataType type() {
        return type;
    }

    /** If not, the file need not have it, and it is neither read nor put. */
    public boolean isUsed() {
        return isUsed;
    }

    /** For a field of the row: whether the option {@code columns} says that the file has it. */
    public boolean isNamedByOption() {
        return options.namesColumn(name);
    }

    /** One for each of {@link DataType#fields}. They are made when first asked for, since a record may hold itself. */
    public List<Column> parts() {
        if (parts == null) {
            List<Column> made = new ArrayList<>();
            boolean isRow = path.isEmpty();
            for (Field field : type.fields()) {
                String wanted = isRow ? options.nameInFile(field.name()) : field.name();
                String inner = type.pathOf(path, wanted);
                made.add(new Column(wanted, inner, field.type(), !isRow || options.isUsed(made.size()), options));
            }
            parts = List.copyOf(made);
        }
        return parts;
    }

    /** How a record's fields are found among the names in a file. */
    public ColumnNames names() {
        if (names == null) {
            names = new ColumnNames(this);
        }
        return names;
    }

    public void putNone(Values into, int index) {
        if (type.isRequired()) {
            throw new BadRow(
                    path, "there is no value, but one is required. To allow none, use a boxed or nullable type");
        }
        into.setNone(index);
    }

    public void putLong(Values into, int index, long value) {
        if (kind == Kind.LONG || (kind == Kind.INT && value == (int) value)) {
            into.setLong(index, value);
        } else {
            putDecimal(into, index, BigDecimal.valueOf(value));
        }
    }

    public void putUnsigned(Values into, int index, long value) {
        if (value >= 0) {
            putLong(into, index, value);
        } else {
            putDecimal(into, index, new BigDecimal(Long.toUnsignedString(value)));
        }
    }

    public void putFloat(Values into, int index, float value) {
        if (kind == Kind.DOUBLE || kind == Kind.FLOAT || !Float.isFinite(value)) {
            putDouble(into, index, value);
        } else {
            putDecimal(into, index, new BigDecimal(Float.toString(value)));
        }
    }

    public void putDouble(Values into, int index, double value) {
        if (kind == Kind.DOUBLE) {
            into.setDouble(index, value);
        } else if (kind == Kind.FLOAT && Float.isFinite((float) value) == Double.isFinite(value)) {
            into.setDouble(index, (float) value);
        } else if (Double.isFinite(value)) {
            putDecimal(into, index, BigDecimal.valueOf(value));
        } else {
            throw wrong(value);
        }
    }

    public void putDecimal(Values into, int index, BigDecimal value) {
        if (Math.abs((long) value.scale()) > Limits.DIGITS || !Conversions.putNumber(kind, into, index, value)) {
            throw wrong(value);
        }
    }

    public void putBoolean(Values into, int index, boolean value) {
        if (kind == Kind.BOOLEAN) {
            into.setBoolean(index, value);
        } else if (kind == Kind.STRING) {
            into.set(index, Boolean.toString(value));
        } else {
            throw wrong(value);
        }
    }

    /** Text that the format says is text. Where anything else is wanted, it is read as a cell of a CSV file would be. */
    public void putText(Values into, int index, String value) {
        if (kind == Kind.STRING) {
            into.set(index, value);
        } else {
            if (parser == null) {
                parser = TextParser.forTypedFile(this, options);
            }
            parser.parse(value.toCharArray(), 0, value.length(), into, index);
        }
    }

    /** A {@code byte[]}, a {@code UUID}, or a value of {@code java.time}. */
    public void putObject(Values into, int index, Object value) {
        Object converted = Conversions.convert(value, kind);
        if (converted == null) {
            throw value instanceof byte[] ? wrongKind("binary data") : wrong(value);
        }
        into.set(index, converted);
    }

    /** For a value that is not of this column's type. */
    public BadRow wrong(Object value) {
        return wrongKind(BadRow.quoted(value));
    }

    /** The same, where the file has what {@code found} describes, such as "a list". */
    public BadRow wrongKind(String found) {
        String wanted = kind == Kind.ENUM
                ? "one of "
                        + String.join(
                                ", ", type.constants().stream().map(Enum::name).toList())
                : kind.description();
        return new BadRow(path, found + " is not " + wanted);
    }
}
