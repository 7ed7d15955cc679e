package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_TABLE;

import java.util.List;

/** Problems with {@code @MochiTable}. */
public final class TableProblems {
    private TableProblems() {}

    public static Problem cannotHaveTable(String reason) {
        return new Problem(BAD_TABLE, null, "@MochiTable cannot make a table of this, because " + reason + ".");
    }

    public static Problem unknownIndex(String record, String name, List<String> components) {
        return new Problem(
                BAD_TABLE,
                null,
                record + " has no component '" + name + "' to index." + Suggestions.didYouMean(name, components),
                List.of(record + " has: " + String.join(", ", components)));
    }

    public static Problem cannotIndex(String component, String type) {
        return new Problem(
                BAD_TABLE,
                null,
                "'" + component + "' is a " + type
                        + ", and cannot be indexed. An index is of an integer, a boolean, a string, an enum, a LocalDate or a UUID.");
    }

    public static Problem nameIsTaken(String table) {
        return new Problem(
                BAD_TABLE,
                null,
                "The table would be called " + table + ", but that name is taken. Rename one of the two.");
    }
}
