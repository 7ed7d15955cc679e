package dev.mochiquery.io.json;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the values of one column from tokens. */
final class ValueReader {
    /** Up to this depth, a record that holds itself has a reader, and so a path in messages, for each place. */
    private static final int MAX_DISTINCT_DEPTH = 6;

    private final Column column;
    private final Kind kind;
    private final Syntax syntax;
    private final @Nullable ValueReader owner;
    private final int depth;
    private ValueReader @Nullable [] parts;
    private @Nullable RecordReader record;

    ValueReader(Column rows, Syntax syntax) {
        this(rows, syntax, null);
    }

    private ValueReader(Column column, Syntax syntax, @Nullable ValueReader owner) {
        this.column = column;
        this.syntax = syntax;
        this.owner = owner;
        kind = column.type().kind();
        depth = owner == null ? 0 : owner.depth + 1;
    }

    /** The parser is at the row's first token. */
    void readRow(JsonParser parser, Values row) {
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw new BadRow("", "a row must be an object with keys, but this is " + Tokens.describe(parser));
        }
        record().read(parser, row);
    }

    /** Whether each key that the option {@code columns} names has been in some row. */
    boolean hasMetNamedKeys() {
        return record != null && record.hasMetNamedKeys();
    }

    /** Throws if there have been rows, and one of those keys was in none of them. */
    void requireNamedKeys() {
        if (record != null) {
            record.requireNamedKeys();
        }
    }

    /** Moves from the value's first token, which is given, to its last. */
    void read(JsonParser parser, JsonToken token, Values into, int index) {
        if (token == JsonToken.VALUE_NULL) {
            column.putNone(into, index);
        } else if (kind.isNested()) {
            into.set(index, nested(parser, token));
        } else if (token == JsonToken.VALUE_STRING) {
            column.putText(into, index, parser.getString());
        } else if (token.isNumeric()) {
            syntax.putNumber(parser, column, into, index);
        } else if (token.isBoolean() && kind == Kind.BOOLEAN) {
            column.putBoolean(into, index, token == JsonToken.VALUE_TRUE);
        } else {
            readUnusual(parser, token, into, index);
        }
    }

    private void readUnusual(JsonParser parser, JsonToken token, Values into, int index) {
        byte[] bytes = token == JsonToken.VALUE_EMBEDDED_OBJECT ? Tokens.bytes(parser) : null;
        if (bytes != null) {
            column.putObject(into, index, bytes);
        } else if (token.isBoolean() && (kind == Kind.STRING || kind == Kind.ENUM)) {
            column.putText(into, index, parser.getString());
        } else {
            throw column.wrongKind(Tokens.describe(parser));
        }
    }

    private Values nested(JsonParser parser, JsonToken token) {
        if (token != (kind == Kind.LIST ? JsonToken.START_ARRAY : JsonToken.START_OBJECT)) {
            throw column.wrongKind(Tokens.describe(parser));
        } else if (kind != Kind.RECORD) {
            return kind == Kind.LIST ? list(parser) : map(parser);
        }
        Values fields = new Values(column.type().fields().size());
        record().read(parser, fields);
        return fields;
    }

    private Values list(JsonParser parser) {
        ValueReader element = parts()[0];
        Values elements = new Values(0);
        for (JsonToken token = Tokens.next(parser); token != JsonToken.END_ARRAY; token = Tokens.next(parser)) {
            element.read(parser, token, elements, elements.add());
        }
        return elements;
    }

    private Values map(JsonParser parser) {
        Column key = column.parts().get(0);
        ValueReader value = parts()[1];
        Values entries = new Values(0);
        Set<Object> keys = new HashSet<>();
        while (Tokens.next(parser) != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            if (key.type().kind().isNested()) {
                throw key.wrong(name);
            }
            int index = entries.add();
            key.putText(entries, index, name);
            Object held = entries.get(index);
            if (!keys.add(held == null ? entries.getLong(index) : held instanceof byte[] ? name : held)) {
                throw new BadRow(column.path(), "the key " + BadRow.quoted(name) + " is there twice");
            }
            value.read(parser, Tokens.next(parser), entries, entries.add());
        }
        return entries;
    }

    private ValueReader[] parts() {
        if (parts == null) {
            parts = column.parts().stream()
                    .map(part -> new ValueReader(part, syntax, this))
                    .toArray(ValueReader[]::new);
        }
        return parts;
    }

    private RecordReader record() {
        if (record == null) {
            ValueReader same = depth > MAX_DISTINCT_DEPTH ? sameRecordAbove() : null;
            record = same != null ? same.record() : new RecordReader(column, parts());
        }
        return record;
    }

    /** Without sharing, a file of trees would need a reader for every path through them. The row's own has its options. */
    @SuppressWarnings("ReferenceEquality") // One record always gives the same list.
    private @Nullable ValueReader sameRecordAbove() {
        for (ValueReader above = owner; above != null && above.depth > 0; above = above.owner) {
            if (above.column.type().fields() == column.type().fields()) {
                return above;
            }
        }
        return null;
    }
}
