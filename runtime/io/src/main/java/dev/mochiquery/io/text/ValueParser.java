package dev.mochiquery.io.text;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.List;

/** Reads values that are not text, so that they may be padded, and none may be spelt out. */
abstract class ValueParser implements TextParser {
    private static final List<String> NONE_SPELLINGS = List.of("", "NA", "N/A", "#N/A", "NULL", "\\N");

    final Column column;

    ValueParser(Column column) {
        this.column = column;
    }

    /** A subclass reads the usual spelling straight from the characters, and leaves the others to this. */
    @Override
    public void parse(char[] text, int offset, int length, Values into, int index) {
        String value = Spaces.stripped(text, offset, length);
        if (meansNone(value)) {
            column.putNone(into, index);
        } else {
            put(value, into, index);
        }
    }

    boolean meansNone(String value) {
        for (String spelling : NONE_SPELLINGS) {
            if (spelling.equalsIgnoreCase(value)) {
                return true;
            }
        }
        return false;
    }

    /** The value is neither padded nor none. */
    abstract void put(String value, Values into, int index);
}
