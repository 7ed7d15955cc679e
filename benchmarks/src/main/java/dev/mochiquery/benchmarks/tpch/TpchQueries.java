package dev.mochiquery.benchmarks.tpch;

import java.util.List;

/**
 * The 22 queries on any layout. The type parameters are what holds the regions, nations, parts, suppliers, part
 * suppliers, customers, orders and line items.
 */
interface TpchQueries<R, N, P, S, U, C, O, L> {
    List<Rows.Q1> q1(L lineItems);

    List<Rows.Q2> q2(P parts, S suppliers, U partSupps, N nations, R regions);

    List<Rows.Q3> q3(C customers, O orders, L lineItems);

    List<Rows.Q4> q4(O orders, L lineItems);

    List<Rows.Q5> q5(C customers, O orders, L lineItems, S suppliers, N nations, R regions);

    Rows.Q6 q6(L lineItems);

    List<Rows.Q7> q7(S suppliers, L lineItems, O orders, C customers, N nations);

    List<Rows.Q8> q8(P parts, S suppliers, L lineItems, O orders, C customers, N nations, R regions);

    List<Rows.Q9> q9(P parts, S suppliers, L lineItems, U partSupps, O orders, N nations);

    List<Rows.Q10> q10(C customers, O orders, L lineItems, N nations);

    List<Rows.Q11> q11(U partSupps, S suppliers, N nations);

    List<Rows.Q12> q12(O orders, L lineItems);

    List<Rows.Q13> q13(C customers, O orders);

    Rows.Q14 q14(L lineItems, P parts);

    List<Rows.Q15> q15(L lineItems, S suppliers);

    List<Rows.Q16> q16(U partSupps, P parts, S suppliers);

    Rows.Q17 q17(L lineItems, P parts);

    List<Rows.Q18> q18(C customers, O orders, L lineItems);

    Rows.Q19 q19(L lineItems, P parts);

    List<Rows.Q20> q20(S suppliers, N nations, U partSupps, P parts, L lineItems);

    List<Rows.Q21> q21(S suppliers, L lineItems, O orders, N nations);

    List<Rows.Q22> q22(C customers, O orders);
}
