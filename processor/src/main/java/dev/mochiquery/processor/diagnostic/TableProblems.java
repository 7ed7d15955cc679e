package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_TABLE;

import java.util.List;

/** Problems with {@code @MochiTable}. Each names its type, as the Eclipse compiler cannot point at a top-level record. */
public final class TableProblems {
    private TableProblems() {}

    public static Problem cannotHaveTable(String type, String reason) {
        return new Problem(
                BAD_TABLE, null, "@MochiTable cannot make a table of this, because " + reason + ".", on(type));
    }

    public static Problem unknownIndex(String record, String name, List<String> components) {
        return new Problem(
                BAD_TABLE,
                null,
                record + " has no component '" + name + "' to index." + Suggestions.didYouMean(name, components),
                List.of(record + " has: " + String.join(", ", components)));
    }

    public static Problem cannotIndex(String record, String component, String type) {
        return new Problem(
                BAD_TABLE,
                null,
                "'" + component + "' is a " + type
                        + ", and cannot be indexed. An index is of an integer, a boolean, a string, an enum, a LocalDate or a UUID.",
                on(record));
    }

    public static Problem nameIsTaken(String table, String record) {
        return new Problem(
                BAD_TABLE,
                null,
                "The table would be called " + table + ", but that name is taken. Rename one of the two.",
                on(record));
    }

    private static List<String> on(String type) {
        return List.of("The annotation is on " + type + ".");
    }
}
