package dev.mochiquery.processor;

import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The processor's options.
 *
 * @param componentModel for an interface that does not name its own
 */
record Options(boolean explain, boolean optimise, String componentModel) {
    private static final String EXPLAIN = "mochi.explain";
    private static final String OPTIMISE = "mochi.optimise";
    private static final String COMPONENT_MODEL = "mochi.componentModel";

    static final Set<String> NAMES = Set.of(EXPLAIN, OPTIMISE, COMPONENT_MODEL);

    static Options of(Map<String, String> given) {
        return new Options(
                Boolean.parseBoolean(given.get(EXPLAIN)),
                !"false".equals(given.get(OPTIMISE)),
                Objects.requireNonNullElse(given.get(COMPONENT_MODEL), "default"));
    }
}
