package dev.mochiquery.processor;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.emit.RowLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The processor's options. One with a bad value has its default.
 *
 * @param componentModel for an interface that does not name its own
 * @param problems one for each bad value
 */
record Options(boolean explain, boolean optimise, String componentModel, RowLimits limits, List<Problem> problems) {
    private static final long DEFAULT_LIMIT = 10_000_000;
    private static final String MAX_BUFFERED = "mochi.stream.maxBuffered";
    private static final String MAX_ROWS = "mochi.datalog.maxRows";
    private static final String EXPLAIN = "mochi.explain";
    private static final String OPTIMISE = "mochi.optimise";
    private static final String COMPONENT_MODEL = "mochi.componentModel";

    static final Set<String> NAMES = Set.of(EXPLAIN, OPTIMISE, COMPONENT_MODEL, MAX_BUFFERED, MAX_ROWS);

    /** An option that is given without a value maps to null. */
    static Options of(Map<String, String> given) {
        List<Problem> problems = new ArrayList<>();
        return new Options(
                flag(given, EXPLAIN, false, problems),
                flag(given, OPTIMISE, true, problems),
                Objects.requireNonNullElse(given.get(COMPONENT_MODEL), "default"),
                new RowLimits(limit(given, MAX_BUFFERED, problems), limit(given, MAX_ROWS, problems)),
                problems);
    }

    private static boolean flag(Map<String, String> given, String name, boolean byDefault, List<Problem> problems) {
        String text = Objects.requireNonNullElse(given.getOrDefault(name, Boolean.toString(byDefault)), "true");
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(text);
        }
        problems.add(SetupProblems.badOption(name, "true or false"));
        return byDefault;
    }

    private static long limit(Map<String, String> given, String name, List<Problem> problems) {
        String digits = Objects.requireNonNullElse(given.getOrDefault(name, Long.toString(DEFAULT_LIMIT)), "")
                .replace("_", "");
        if (digits.matches("0*[1-9]\\d{0,17}")) {
            return Long.parseLong(digits);
        }
        problems.add(SetupProblems.badOption(name, "a positive number of rows"));
        return DEFAULT_LIMIT;
    }
}
