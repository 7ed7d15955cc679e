package dev.mochiquery.benchmarks.tpch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** One of the 22 queries. Its arguments are the columns of its ORDER BY, counted from 1 as in SQL. */
public enum Query {
    Q1(1, 2),
    Q2(1, 3, 2, 4),
    Q3(2, 3),
    Q4(1),
    Q5(2),
    Q6,
    Q7(1, 2, 3),
    Q8(1),
    Q9(1, 2),
    Q10(3),
    Q11(2),
    Q12(1),
    Q13(2, 1),
    Q14,
    Q15(1),
    Q16(4, 1, 2, 3),
    Q17,
    Q18(5, 4),
    Q19,
    Q20(1),
    Q21(2, 1),
    Q22(1);

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList() cannot be changed.
    final List<Integer> sortColumns;

    Query(Integer... sortColumns) {
        this.sortColumns = Arrays.stream(sortColumns).map(column -> column - 1).toList();
    }

    /** The SQL that comes before the query's own. Only Q15 has any. */
    List<String> views() {
        return statements().subList(0, statements().size() - 1);
    }

    String select() {
        return statements().get(statements().size() - 1);
    }

    private List<String> statements() {
        return List.of(shipped("sql")
                .replaceAll("(?m)^--.*$", "")
                .strip()
                .replaceFirst(";$", "")
                .split(";", -1));
    }

    /** A file of the generator's jar: "sql" is the query, and "result" its answer at scale 0.01. */
    String shipped(String extension) {
        String path = "/io/trino/tpch/queries/q" + name().substring(1) + "." + extension;
        try (InputStream in = Objects.requireNonNull(Query.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
