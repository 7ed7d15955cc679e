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

    public List<? extends Record> run(JoinOrder order, Tables t) {
        TpchQueries queries = order.queries();
        return switch (this) {
            case Q1 -> queries.q1(t.lineItems());
            case Q2 -> queries.q2(t.parts(), t.suppliers(), t.partSupps(), t.nations(), t.regions());
            case Q3 -> queries.q3(t.customers(), t.orders(), t.lineItems());
            case Q4 -> queries.q4(t.orders(), t.lineItems());
            case Q5 -> queries.q5(t.customers(), t.orders(), t.lineItems(), t.suppliers(), t.nations(), t.regions());
            case Q6 -> List.of(queries.q6(t.lineItems()));
            case Q7 -> queries.q7(t.suppliers(), t.lineItems(), t.orders(), t.customers(), t.nations());
            case Q8 ->
                queries.q8(
                        t.parts(), t.suppliers(), t.lineItems(), t.orders(), t.customers(), t.nations(), t.regions());
            case Q9 -> queries.q9(t.parts(), t.suppliers(), t.lineItems(), t.partSupps(), t.orders(), t.nations());
            case Q10 -> queries.q10(t.customers(), t.orders(), t.lineItems(), t.nations());
            case Q11 -> queries.q11(t.partSupps(), t.suppliers(), t.nations());
            case Q12 -> queries.q12(t.orders(), t.lineItems());
            case Q13 -> queries.q13(t.customers(), t.orders());
            case Q14 -> List.of(queries.q14(t.lineItems(), t.parts()));
            case Q15 -> queries.q15(t.lineItems(), t.suppliers());
            case Q16 -> queries.q16(t.partSupps(), t.parts(), t.suppliers());
            case Q17 -> List.of(queries.q17(t.lineItems(), t.parts()));
            case Q18 -> queries.q18(t.customers(), t.orders(), t.lineItems());
            case Q19 -> List.of(queries.q19(t.lineItems(), t.parts()));
            case Q20 -> queries.q20(t.suppliers(), t.nations(), t.partSupps(), t.parts(), t.lineItems());
            case Q21 -> queries.q21(t.suppliers(), t.lineItems(), t.orders(), t.nations());
            case Q22 -> queries.q22(t.customers(), t.orders());
        };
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
