package dev.mochiquery.io.text;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a constant by its exact name, or else in any letter case and with spaces or hyphens for its underscores. */
final class EnumParser extends ValueParser {
    private final Map<String, Enum<?>> exact = new HashMap<>();
    private final Map<String, List<Enum<?>>> loose = new HashMap<>();

    EnumParser(Column column) {
        super(column);
        for (Enum<?> constant : column.type().constants()) {
            exact.put(constant.name(), constant);
            loose.computeIfAbsent(loosely(constant.name()), name -> new ArrayList<>())
                    .add(constant);
        }
    }

    private static String loosely(String name) {
        return name.toUpperCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    @Override
    public void parse(char[] text, int offset, int length, Values into, int index) {
        Enum<?> constant = exact.get(new String(text, offset, length));
        if (constant != null) {
            into.set(index, constant);
        } else {
            super.parse(text, offset, length, into, index);
        }
    }

    @Override
    boolean meansNone(String value) {
        return super.meansNone(value) && !loose.containsKey(loosely(value));
    }

    @Override
    void put(String value, Values into, int index) {
        Enum<?> named = exact.get(value);
        List<Enum<?>> candidates = named != null ? List.of(named) : loose.get(loosely(value));
        if (candidates == null) {
            throw column.wrong(value);
        } else if (candidates.size() > 1) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " could be any of " + candidates + ", so it must be spelt exactly");
        }
        into.set(index, candidates.get(0));
    }
}
