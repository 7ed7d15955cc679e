package dev.mochiquery.io.text;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.Locale;

/** Reads true and false, and the other words for them. */
final class BooleanParser extends ValueParser {
    BooleanParser(Column column) {
        super(column);
    }

    @Override
    public void parse(char[] text, int offset, int length, Values into, int index) {
        boolean isTrue = spells("true", text, offset, length);
        if (isTrue || spells("false", text, offset, length)) {
            column.putBoolean(into, index, isTrue);
        } else {
            super.parse(text, offset, length, into, index);
        }
    }

    private static boolean spells(String word, char[] text, int offset, int length) {
        if (length != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (text[offset + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    @Override
    void put(String value, Values into, int index) {
        switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "on", "1", "1.0" -> column.putBoolean(into, index, true);
            case "false", "f", "no", "n", "off", "0", "0.0" -> column.putBoolean(into, index, false);
            default -> throw column.wrong(value);
        }
    }
}
