package dev.mochiquery.io.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways to write numbers. Each may group thousands with the other's mark, a space or an apostrophe. */
enum NumberSpelling {
    POINT('.', ',', "point"),
    COMMA(',', '.', "comma");

    private static final String MINUS_SIGNS = "-\u2212\u2013";

    final char mark;
    final String markName;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern unsigned;

    NumberSpelling(char mark, char thousands, String markName) {
        this.mark = mark;
        this.markName = markName;
        String gap = "([" + thousands + " \u00A0\u2009\u202F'\u2019])";
        String fraction = "(?:[" + mark + "]\\d*+)?";
        String plain = "(?=[" + mark + "]?\\d)\\d*+" + fraction + "(?:[eE][-+]?\\d{1,9})?";
        String inThrees = "[1-9]\\d{0,2}" + gap + "\\d{3}(?:\\1\\d{3})*+" + fraction;
        String indian = "[1-9]\\d?" + gap + "(?:\\d{2}\\2)++\\d{3}" + fraction;
        unsigned = Pattern.compile(plain + "|" + inThrees + "|" + indian);
    }

    static NumberSpelling withMark(char mark) {
        return mark == POINT.mark ? POINT : COMMA;
    }

    NumberSpelling other() {
        return this == POINT ? COMMA : POINT;
    }

    /** The number as Java writes it, or null if it is not spelt this way. Accounts have (12.50) and 12.50- too. */
    @Nullable
    String read(String text) {
        int end = text.length() - 1;
        if (MINUS_SIGNS.indexOf(text.charAt(0)) >= 0) {
            return read("-", text.substring(1));
        } else if (MINUS_SIGNS.indexOf(text.charAt(end)) >= 0) {
            return read("-", text.substring(0, end));
        } else if (text.startsWith("(") && text.endsWith(")")) {
            return read("-", text.substring(1, end));
        }
        return read("", text.startsWith("+") ? text.substring(1) : text);
    }

    private @Nullable String read(String sign, String digits) {
        Matcher number = unsigned.matcher(digits);
        if (!number.matches()) {
            return null;
        }
        String gap = number.group(1) != null ? number.group(1) : number.group(2);
        return sign + (gap == null ? digits : digits.replace(gap, "")).replace(mark, '.');
    }
}
