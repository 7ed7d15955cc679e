package dev.mochiquery.io.json;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/** Reads an object's keys into a record's fields. A record may hold itself, so a read may start inside another. */
final class RecordReader {
    private static final int MAX_REMEMBERED_KEYS = 1_024;
    private static final int MAX_REMEMBERED_LENGTH = 256;

    /** A key that the file has used. */
    private static final class Key {
        final SerializedString name;
        final int field;
        final boolean isExact;

        /** Null if the value is skipped. */
        final @Nullable ValueReader reader;

        /** What followed it last time. Checking that guess is quicker than looking a name up. */
        @Nullable
        Key next;

        Key(String name, int field, boolean isExact, @Nullable ValueReader reader) {
            this.name = new SerializedString(name);
            this.field = field;
            this.isExact = isExact;
            this.reader = reader;
        }
    }

    private final Column record;
    private final ValueReader[] fields;
    private final int[] used;

    /** The used fields that the option {@code columns} names, until some row has had their key. */
    private final BitSet awaited = new BitSet();

    private final Map<String, Key> keys = new HashMap<>();
    private final Key start = new Key("", ColumnNames.ABSENT, false, null);

    RecordReader(Column record, ValueReader[] fields) {
        this.record = record;
        this.fields = fields;
        used = IntStream.range(0, fields.length).filter(i -> field(i).isUsed()).toArray();
        IntStream.of(used).filter(i -> field(i).isNamedByOption()).forEach(awaited::set);
    }

    /** Moves from the start of an object to its end. */
    void read(JsonParser parser, Values into) {
        @Nullable Key[] sources = new Key[fields.length];
        int filled = 0;
        boolean hasField = false;
        List<String> strangers = null;
        // What is wrong with a key in another spelling, which stops mattering if the exact one follows.
        Map<Integer, BadRow> doubts = null;
        for (Key key = nextKey(parser, start); key != null; key = nextKey(parser, key)) {
            JsonToken token = Tokens.next(parser);
            hasField |= key.field != ColumnNames.ABSENT;
            if (key.reader == null) {
                strangers = hasField ? null : noted(strangers, key);
                Tokens.skipValue(parser);
                continue;
            }
            Key rival = sources[key.field];
            if (rival == null) {
                filled++;
            } else if (rival.isExact && key.isExact) {
                throw clash(rival, key);
            } else if (rival.isExact || !key.isExact) {
                doubts = rival.isExact ? doubts : with(doubts, key.field, clash(rival, key));
                Tokens.skipValue(parser);
                continue;
            } else if (doubts != null) {
                doubts.remove(key.field);
            }
            sources[key.field] = key;
            if (key.isExact) {
                key.reader.read(parser, token, into, key.field);
            } else {
                BadRow doubt = tryToRead(key.reader, parser, into, key.field);
                doubts = doubt == null ? doubts : with(doubts, key.field, doubt);
            }
        }
        if (doubts != null && !doubts.isEmpty()) {
            throw doubts.values().iterator().next();
        } else if (!hasField && strangers != null) {
            throw unrelated(strangers);
        } else if (filled < used.length) {
            putMissing(sources, into);
        }
    }

    boolean hasMetNamedKeys() {
        return awaited.isEmpty();
    }

    void requireNamedKeys() {
        if (!hasMetNamedKeys()) {
            throw new BadFile("no row has the key "
                    + BadRow.quoted(field(awaited.nextSetBit(0)).name())
                    + ", which the option columns names. The keys are "
                    + ColumnNames.listed(keys.keySet().stream().sorted().toList()));
        }
    }

    private @Nullable Key nextKey(JsonParser parser, Key previous) {
        Key guess = previous.next;
        if (guess == null) {
            Tokens.next(parser);
        } else if (parser.nextName(guess.name)) {
            return guess;
        }
        return parser.hasToken(JsonToken.END_OBJECT) ? null : lookUp(parser.currentName(), previous);
    }

    private Key lookUp(String name, Key previous) {
        Key key = keys.get(name);
        if (key == null) {
            int field = record.names().fieldFor(name);
            boolean isRead = field != ColumnNames.ABSENT && field(field).isUsed();
            if (isRead) {
                awaited.clear(field);
            }
            key = new Key(name, field, record.names().isExact(name), isRead ? fields[field] : null);
            if (keys.size() == MAX_REMEMBERED_KEYS || name.length() > MAX_REMEMBERED_LENGTH) {
                return key;
            }
            keys.put(name, key);
        }
        previous.next = key;
        return key;
    }

    private static @Nullable BadRow tryToRead(ValueReader reader, JsonParser parser, Values into, int field) {
        JsonToken token = parser.currentToken();
        int depth = Tokens.depth(parser) - (token.isStructStart() ? 1 : 0);
        try {
            reader.read(parser, token, into, field);
            return null;
        } catch (BadRow bad) {
            Tokens.skipToDepth(parser, depth);
            return bad;
        }
    }

    private static Map<Integer, BadRow> with(@Nullable Map<Integer, BadRow> doubts, int field, BadRow doubt) {
        Map<Integer, BadRow> all = doubts == null ? new LinkedHashMap<>() : doubts;
        all.put(field, doubt);
        return all;
    }

    private static List<String> noted(@Nullable List<String> names, Key key) {
        List<String> all = names == null ? new ArrayList<>() : names;
        if (all.size() < MAX_REMEMBERED_KEYS) {
            all.add(key.name.getValue());
        }
        return all;
    }

    private void putMissing(@Nullable Key[] sources, Values into) {
        for (int i : used) {
            if (sources[i] == null) {
                if (field(i).type().isRequired()) {
                    throw new BadRow(
                            field(i).path(),
                            "the key is missing, but a value is required. To allow none, use a boxed or nullable type"
                                    + (record.path().isEmpty()
                                            ? ". If it has another name, give that with the option columns"
                                            : ""));
                }
                field(i).putNone(into, i);
            }
        }
    }

    private BadRow clash(Key first, Key second) {
        String name = BadRow.quoted(first.name.getValue());
        return new BadRow(
                field(first.field).path(),
                first.name.getValue().equals(second.name.getValue())
                        ? "the key " + name + " is there twice"
                        : "the keys " + name + " and " + BadRow.quoted(second.name.getValue()) + " could each be it"
                                + (record.path().isEmpty() ? ". Name one exactly with the option columns" : ""));
    }

    private BadRow unrelated(List<String> names) {
        String advice = ". If the rows are under one of these keys, load a record that has that key as a list."
                + " If the fields have other names, give them with the option columns";
        return new BadRow(
                record.path(),
                "none of the keys " + ColumnNames.listed(names) + " is one of the fields "
                        + ColumnNames.listed(
                                record.parts().stream().map(Column::name).toList())
                        + (record.path().isEmpty() ? advice : ""));
    }

    private Column field(int index) {
        return record.parts().get(index);
    }
}
