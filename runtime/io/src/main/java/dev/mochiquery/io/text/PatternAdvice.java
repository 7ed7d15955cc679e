package dev.mochiquery.io.text;

import java.time.DateTimeException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests the values of {@code date_format} that would read a refused date. */
final class PatternAdvice {
    private static final String PART = "(\\d{1,2}|[A-Za-z]{3,9})";
    private static final String GAP = "([-/., ]{1,2})";
    private static final Pattern SHORT_YEAR = Pattern.compile(PART + GAP + PART + GAP + "\\d\\d(?!\\d)");
    private static final int ABBREVIATION = "Jan".length();

    private PatternAdvice() {}

    /** A sentence to follow the refusal. */
    static String forDate(String value) {
        List<String> fitting =
                shapedLike(value).filter(pattern -> reads(pattern, value)).toList();
        if (fitting.isEmpty()) {
            return ". If it is one, give its DateTimeFormatter pattern with the option date_format";
        }
        return fitting.stream()
                .map(pattern -> "{date_format: '" + pattern + "'}")
                .collect(Collectors.joining(
                        " or ", ". If it is one, give its pattern with ", ", where yy reads 99 as 2099"));
    }

    /** A single d or M reads two digits too, so these suit the column's other dates. */
    private static Stream<String> shapedLike(String value) {
        Matcher date = SHORT_YEAR.matcher(value);
        if (!date.lookingAt()) {
            return Stream.empty();
        }
        String shape = "%s" + date.group(2) + "%s" + date.group(4) + "%s";
        return Stream.of(
                shape.formatted("d", month(date.group(3)), "yy"),
                shape.formatted(month(date.group(1)), "d", "yy"),
                shape.formatted("yy", month(date.group(3)), "d"));
    }

    private static String month(String written) {
        return written.length() < ABBREVIATION ? "M" : written.length() == ABBREVIATION ? "MMM" : "MMMM";
    }

    private static boolean reads(String pattern, String value) {
        try {
            return new DatePattern(pattern).read(value) != null;
        } catch (DateTimeException noSuchTime) {
            return false;
        }
    }
}
