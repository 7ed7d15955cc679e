package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** String functions. Positions count code points, a negative one counts from the end, and no locale has a say. */
public final class Strings {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern NOT_FINITE = Pattern.compile("NaN|[+-]?Infinity");
    private static final int MAX_QUOTED = 40;

    private Strings() {}

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** From {@code start} up to {@code end}. Positions outside the string are moved to its ends. */
    public static String substring(String text, long start, long end) {
        int length = length(text);
        int from = Lists.clamp(start, length);
        int to = Math.max(from, Lists.clamp(end, length));
        if (length == text.length()) {
            return text.substring(from, to);
        }
        int offset = text.offsetByCodePoints(0, from);
        return text.substring(offset, text.offsetByCodePoints(offset, to - from));
    }

    public static String at(String text, long index, String site) {
        int at = Lists.index(length(text), index, site);
        return substring(text, at, at + 1L);
    }

    public static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    /** Keeps empty parts. An empty separator splits between code points. */
    public static List<String> split(String text, String separator) {
        List<String> parts = new ResultList<>();
        if (separator.isEmpty()) {
            text.codePoints().forEach(character -> parts.add(Character.toString(character)));
            return parts;
        }
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + separator.length();
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** SQL's {@code like}. Only the latest {@code %} is ever retried, so no pattern takes exponential time. */
    public static boolean like(String text, String pattern) {
        int at = 0;
        int next = 0;
        int afterWildcard = -1;
        int retryAt = 0;
        while (at < text.length()) {
            int wanted = next < pattern.length() ? pattern.codePointAt(next) : -1;
            int found = text.codePointAt(at);
            if (wanted == '%') {
                afterWildcard = ++next;
                retryAt = at;
            } else if (wanted == '_' || wanted == found) {
                at += Character.charCount(found);
                next += Character.charCount(wanted);
            } else if (afterWildcard >= 0) {
                retryAt = text.offsetByCodePoints(retryAt, 1);
                at = retryAt;
                next = afterWildcard;
            } else {
                return false;
            }
        }
        while (next < pattern.length() && pattern.charAt(next) == '%') {
            next++;
        }
        return next == pattern.length();
    }

    public static Pattern regex(String pattern, String site) {
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw new MochiQueryException(
                    site, quoted(pattern) + " is not a regular expression: " + e.getDescription());
        }
    }

    public static long toLong(String text, String site) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new MochiQueryException(site, quoted(text) + " is not an int");
        }
    }

    /** Java's own parser would also take {@code 1d} and {@code 0x1p3}. */
    public static double toDouble(String text, String site) {
        String number = text.strip();
        if (!NUMBER.matcher(number).matches() && !NOT_FINITE.matcher(number).matches()) {
            throw new MochiQueryException(site, quoted(text) + " is not a float");
        }
        return Double.parseDouble(number);
    }

    public static BigDecimal toDecimal(String text, String site) {
        try {
            return new BigDecimal(text.strip());
        } catch (NumberFormatException e) {
            throw new MochiQueryException(site, quoted(text) + " is not a decimal");
        }
    }

    private static String quoted(String text) {
        return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
    }
}
