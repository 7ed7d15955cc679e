package dev.mochiquery.processor.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads number and duration literals exactly. Which type a number gets is for the checker to say. */
final class Numbers {
    private static final int MAX_LENGTH = 1_000;
    private static final Pattern DURATION = Pattern.compile("(\\d+)(ms|s|m|h|d)");
    private static final Map<String, Integer> RADIXES = Map.of("0x", 16, "0b", 2, "0o", 8);
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms", ChronoUnit.MILLIS,
            "s", ChronoUnit.SECONDS,
            "m", ChronoUnit.MINUTES,
            "h", ChronoUnit.HOURS,
            "d", ChronoUnit.DAYS);

    private Numbers() {}

    /** A {@link BigInteger}, a {@link BigDecimal} or a {@link Duration}; or nothing if the text is malformed. */
    static Optional<Object> parse(String text) {
        if (text.length() > MAX_LENGTH || text.endsWith("_")) {
            return Optional.empty();
        }
        try {
            return Optional.of(valueOf(text.replace("_", "")));
        } catch (NumberFormatException | ArithmeticException malformed) {
            return Optional.empty();
        }
    }

    private static Object valueOf(String digits) {
        Integer radix = digits.length() > 2 ? RADIXES.get(digits.substring(0, 2).toLowerCase(Locale.ROOT)) : null;
        if (radix != null) {
            return new BigInteger(digits.substring(2), radix);
        }
        Matcher duration = DURATION.matcher(digits);
        ChronoUnit unit = duration.matches() ? UNITS.get(duration.group(2)) : null;
        if (unit != null) {
            return Duration.of(Long.parseLong(duration.group(1)), unit);
        }
        return digits.chars().allMatch(Character::isDigit) ? new BigInteger(digits) : new BigDecimal(digits);
    }
}
