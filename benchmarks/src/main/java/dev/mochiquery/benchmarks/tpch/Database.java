package dev.mochiquery.benchmarks.tpch;

import java.util.List;

/** The eight tables in one layout, with the queries that read it on one thread and on every core. */
record Database<R, N, P, S, U, C, O, L>(
        TpchQueries<R, N, P, S, U, C, O, L> serial,
        TpchQueries<R, N, P, S, U, C, O, L> parallel,
        R regions,
        N nations,
        P parts,
        S suppliers,
        U partSupps,
        C customers,
        O orders,
        L lineItems)
        implements Engine {
    @Override
    public List<? extends Record> run(Query query, boolean inParallel) {
        TpchQueries<R, N, P, S, U, C, O, L> queries = inParallel ? parallel : serial;
        return switch (query) {
            case Q1 -> queries.q1(lineItems);
            case Q2 -> queries.q2(parts, suppliers, partSupps, nations, regions);
            case Q3 -> queries.q3(customers, orders, lineItems);
            case Q4 -> queries.q4(orders, lineItems);
            case Q5 -> queries.q5(customers, orders, lineItems, suppliers, nations, regions);
            case Q6 -> List.of(queries.q6(lineItems));
            case Q7 -> queries.q7(suppliers, lineItems, orders, customers, nations);
            case Q8 -> queries.q8(parts, suppliers, lineItems, orders, customers, nations, regions);
            case Q9 -> queries.q9(parts, suppliers, lineItems, partSupps, orders, nations);
            case Q10 -> queries.q10(customers, orders, lineItems, nations);
            case Q11 -> queries.q11(partSupps, suppliers, nations);
            case Q12 -> queries.q12(orders, lineItems);
            case Q13 -> queries.q13(customers, orders);
            case Q14 -> List.of(queries.q14(lineItems, parts));
            case Q15 -> queries.q15(lineItems, suppliers);
            case Q16 -> queries.q16(partSupps, parts, suppliers);
            case Q17 -> List.of(queries.q17(lineItems, parts));
            case Q18 -> queries.q18(customers, orders, lineItems);
            case Q19 -> List.of(queries.q19(lineItems, parts));
            case Q20 -> queries.q20(suppliers, nations, partSupps, parts, lineItems);
            case Q21 -> queries.q21(suppliers, lineItems, orders, nations);
            case Q22 -> queries.q22(customers, orders);
        };
    }
}
