package dev.mochiquery.processor.code;

import java.util.ArrayList;
import java.util.List;

/** Writes strings of any length and content as Java. */
public final class StringLiterals {
    /** A class file holds 65,535 bytes of one string, and a character takes up to three. */
    private static final int MAX_LITERAL = 20_000;

    private StringLiterals() {}

    static Code of(String value) {
        return value.length() > MAX_LITERAL ? joinedAtRunTime(value) : literal(value);
    }

    /** A string that javac does not take for a constant, and so does not join to the ones beside it. */
    public static Code joinedAtRunTime(String value) {
        List<Code> arguments = new ArrayList<>(List.of(literal("")));
        for (int start = 0; start < value.length(); start += MAX_LITERAL) {
            arguments.add(literal(value.substring(start, Math.min(value.length(), start + MAX_LITERAL))));
        }
        return Code.call(String.class, "join", arguments.toArray(Code[]::new));
    }

    /** In ASCII and on one line, so that it means the same in any encoding and any position. */
    private static Code literal(String value) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < value.length(); i++) {
            char character = value.charAt(i);
            int escape = "\"\\\n\r\t".indexOf(character);
            if (character == '\\' && i > 0 && Character.isHighSurrogate(value.charAt(i - 1))) {
                // Looking for the other half of a surrogate pair, javac 17 loses count of the backslashes.
                literal.append("\\134");
            } else if (escape >= 0) {
                literal.append('\\').append("\"\\nrt".charAt(escape));
            } else if (character < ' ' || character > '~') {
                literal.append("\\u%04x".formatted((int) character));
            } else {
                literal.append(character);
            }
        }
        return Code.of("$L", new Code.Quoted(literal.append('"').toString()));
    }
}
