package dev.mochiquery.io.json;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.text.TextPrinter;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/** Writes the values of one column as tokens, and refuses those that would not be read back equal. */
final class ValueWriter {
    /** Inside the list of rows. */
    private static final int ROW_DEPTH = 2;

    /** A decimal with fewer digits than this cannot be too long, wherever its point is. */
    private static final int SAFE_PRECISION = Limits.DIGITS / 2;

    private final String path;
    private final SerializedString name;
    private final Kind kind;
    private final Syntax syntax;
    private final @Nullable TextPrinter printer;
    private final ValueWriter[] parts;

    private ValueWriter(
            String path, Field field, Syntax syntax, Options options, Map<List<Field>, ValueWriter[]> open) {
        this.path = path;
        this.syntax = syntax;
        name = new SerializedString(field.name());
        kind = field.type().kind();
        printer = kind.isNested() ? null : TextPrinter.of(field.type(), options);
        List<Field> fields = field.type().fields();
        // A record that holds itself shares the writers of its fields.
        ValueWriter[] shared = open.get(fields);
        parts = shared != null ? shared : new ValueWriter[fields.size()];
        if (shared == null) {
            open.put(fields, parts);
            for (int i = 0; i < parts.length; i++) {
                String inner = field.type().pathOf(path, fields.get(i).name());
                parts[i] = new ValueWriter(inner, fields.get(i), syntax, options, open);
            }
            open.remove(fields);
        }
        if (kind == Kind.MAP && fields.get(0).type().kind().isNested()) {
            throw new BadFile("the keys of " + BadRow.quoted(path) + " hold other values, and a key in "
                    + syntax.title() + " cannot. Save a list of records in its place");
        }
    }

    @SuppressWarnings("IdentityHashMapUsage") // One record always gives the same list.
    static ValueWriter ofRows(DataType rows, Syntax syntax, Options options) {
        return new ValueWriter("", new Field("", rows), syntax, options, new IdentityHashMap<>());
    }

    void writeRow(JsonGenerator out, Values row) {
        writeRecord(out, row, ROW_DEPTH);
    }

    private void write(JsonGenerator out, Values values, int index, int depth) {
        if (!values.has(index)) {
            out.writeNull();
            return;
        }
        switch (kind) {
            case BOOLEAN -> out.writeBoolean(values.getBoolean(index));
            case BYTE, SHORT, INT, LONG -> out.writeNumber(values.getLong(index));
            case FLOAT, DOUBLE -> writeFloating(out, values.getDouble(index));
            case DECIMAL -> out.writeNumber(checked(values.<BigDecimal>get(index)));
            case BIG_INTEGER ->
                out.writeNumber(checked(values.<BigDecimal>get(index)).toBigIntegerExact());
            case BYTES -> writeBytes(out, values, index);
            case LIST, MAP, RECORD -> writeNested(out, values.get(index), depth + 1);
            default -> out.writeString(text(values, index));
        }
    }

    private void writeFloating(JsonGenerator out, double number) {
        if (!Double.isFinite(number)) {
            syntax.writeNotFinite(out, number);
        } else if (kind == Kind.FLOAT) {
            out.writeNumber((float) number);
        } else {
            out.writeNumber(number);
        }
    }

    private void writeNested(JsonGenerator out, Values values, int depth) {
        if (depth > Limits.DEPTH) {
            throw new BadRow(path, Limits.TOO_DEEP);
        } else if (kind == Kind.RECORD) {
            writeRecord(out, values, depth);
        } else if (kind == Kind.LIST) {
            out.writeStartArray(values, values.size());
            for (int i = 0; i < values.size(); i++) {
                parts[0].write(out, values, i, depth);
            }
            out.writeEndArray();
        } else {
            writeMap(out, values, depth);
        }
    }

    private void writeRecord(JsonGenerator out, Values fields, int depth) {
        out.writeStartObject(fields, parts.length);
        for (int i = 0; i < parts.length; i++) {
            out.writeName(parts[i].name);
            parts[i].write(out, fields, i, depth);
        }
        out.writeEndObject();
    }

    private void writeMap(JsonGenerator out, Values entries, int depth) {
        Set<String> keys = new HashSet<>();
        out.writeStartObject(entries, entries.size() / 2);
        for (int i = 0; i < entries.size(); i += 2) {
            if (!entries.has(i)) {
                throw new BadRow(path, "a key is none, which a key in " + syntax.title() + " cannot be");
            }
            String key = parts[0].text(entries, i);
            if (!keys.add(key)) {
                throw new BadRow(path, "two keys would both be written as " + BadRow.quoted(key));
            }
            out.writeName(key);
            parts[1].write(out, entries, i + 1, depth);
        }
        out.writeEndObject();
    }

    private void writeBytes(JsonGenerator out, Values values, int index) {
        byte[] bytes = values.get(index);
        if (!syntax.isBinary()) {
            out.writeString(text(values, index));
        } else if (bytes.length > Limits.FIELD_SIZE) {
            throw new BadRow(path, Limits.TOO_LONG);
        } else {
            out.writeBinary(bytes);
        }
    }

    private BigDecimal checked(BigDecimal number) {
        if (Math.abs((long) number.scale()) > Limits.DIGITS
                || (number.precision() > SAFE_PRECISION && number.toString().length() > Limits.DIGITS)) {
            throw new BadRow(path, Limits.TOO_MANY_DIGITS);
        }
        return number;
    }

    private String text(Values values, int index) {
        String text = kind == Kind.STRING
                ? values.get(index)
                : Objects.requireNonNull(printer).print(values, index);
        if (syntax.isTooLong(text)) {
            throw new BadRow(path, Limits.TOO_LONG);
        }
        Binary.requireWholeCharacters(text, path);
        return text;
    }
}
