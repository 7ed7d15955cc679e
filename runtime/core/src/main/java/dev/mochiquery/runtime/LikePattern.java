package dev.mochiquery.runtime;

import java.util.Arrays;

/** A {@code like} pattern whose only wildcard is {@code %}: some texts that must come one after another. */
public final class LikePattern {
    private final String prefix;
    private final String[] middle;
    private final String suffix;

    /** There is at least one {@code %}. */
    public LikePattern(String pattern) {
        String[] parts = pattern.split("%", -1);
        prefix = parts[0];
        middle = Arrays.copyOfRange(parts, 1, parts.length - 1);
        suffix = parts[parts.length - 1];
    }

    public boolean matches(String text) {
        if (!text.startsWith(prefix)) {
            return false;
        }
        int from = prefix.length();
        for (String part : middle) {
            int found = text.indexOf(part, from);
            if (found < 0) {
                return false;
            }
            from = found + part.length();
        }
        return text.length() - suffix.length() >= from && text.endsWith(suffix);
    }
}
