package dev.mochiquery.processor;

import dev.mochiquery.processor.emit.RowLimits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The processor's options.
 *
 * @param limits each is not positive if what was given is no such number
 * @param componentModel for an interface that does not name its own
 */
record Options(boolean explain, boolean optimise, String componentModel, RowLimits limits) {
    private static final long DEFAULT_LIMIT = 10_000_000;
    private static final String MAX_BUFFERED = "mochi.stream.maxBuffered";
    private static final String MAX_ROWS = "mochi.datalog.maxRows";
    private static final String EXPLAIN = "mochi.explain";
    private static final String OPTIMISE = "mochi.optimise";
    private static final String COMPONENT_MODEL = "mochi.componentModel";

    static final Set<String> NAMES = Set.of(EXPLAIN, OPTIMISE, COMPONENT_MODEL, MAX_BUFFERED, MAX_ROWS);

    static Options of(Map<String, String> given) {
        return new Options(
                Boolean.parseBoolean(given.get(EXPLAIN)),
                !"false".equals(given.get(OPTIMISE)),
                Objects.requireNonNullElse(given.get(COMPONENT_MODEL), "default"),
                new RowLimits(count(given.get(MAX_BUFFERED)), count(given.get(MAX_ROWS))));
    }

    /** The names of those that are not positive numbers. */
    List<String> badLimits() {
        return Stream.of(Map.entry(MAX_BUFFERED, limits.maxBuffered()), Map.entry(MAX_ROWS, limits.maxRows()))
                .filter(limit -> limit.getValue() <= 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static long count(@Nullable String text) {
        String digits = text == null ? Long.toString(DEFAULT_LIMIT) : text.replace("_", "");
        return digits.matches("\\d{1,18}") ? Long.parseLong(digits) : 0;
    }
}
