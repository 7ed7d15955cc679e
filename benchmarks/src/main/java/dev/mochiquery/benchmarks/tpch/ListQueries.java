package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiQuery;
import java.util.List;

/** The queries on lists of records. */
interface ListQueries
        extends TpchQueries<
                List<Region>,
                List<Nation>,
                List<Part>,
                List<Supplier>,
                List<PartSupp>,
                List<Customer>,
                List<Order>,
                List<LineItem>> {
    @Override
    @MochiQuery(Texts.Q1)
    List<Rows.Q1> q1(List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q2)
    List<Rows.Q2> q2(
            List<Part> parts,
            List<Supplier> suppliers,
            List<PartSupp> partSupps,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery(Texts.Q3)
    List<Rows.Q3> q3(List<Customer> customers, List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q4)
    List<Rows.Q4> q4(List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q5)
    List<Rows.Q5> q5(
            List<Customer> customers,
            List<Order> orders,
            List<LineItem> lineItems,
            List<Supplier> suppliers,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery(Texts.Q6)
    Rows.Q6 q6(List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q7)
    List<Rows.Q7> q7(
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<Order> orders,
            List<Customer> customers,
            List<Nation> nations);

    @Override
    @MochiQuery(Texts.Q8)
    List<Rows.Q8> q8(
            List<Part> parts,
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<Order> orders,
            List<Customer> customers,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery(Texts.Q9)
    List<Rows.Q9> q9(
            List<Part> parts,
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<PartSupp> partSupps,
            List<Order> orders,
            List<Nation> nations);

    @Override
    @MochiQuery(Texts.Q10)
    List<Rows.Q10> q10(List<Customer> customers, List<Order> orders, List<LineItem> lineItems, List<Nation> nations);

    @Override
    @MochiQuery(Texts.Q11)
    List<Rows.Q11> q11(List<PartSupp> partSupps, List<Supplier> suppliers, List<Nation> nations);

    @Override
    @MochiQuery(Texts.Q12)
    List<Rows.Q12> q12(List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q13)
    List<Rows.Q13> q13(List<Customer> customers, List<Order> orders);

    @Override
    @MochiQuery(Texts.Q14)
    Rows.Q14 q14(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery(Texts.Q15)
    List<Rows.Q15> q15(List<LineItem> lineItems, List<Supplier> suppliers);

    @Override
    @MochiQuery(Texts.Q16)
    List<Rows.Q16> q16(List<PartSupp> partSupps, List<Part> parts, List<Supplier> suppliers);

    @Override
    @MochiQuery(Texts.Q17)
    Rows.Q17 q17(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery(Texts.Q18)
    List<Rows.Q18> q18(List<Customer> customers, List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q19)
    Rows.Q19 q19(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery(Texts.Q20)
    List<Rows.Q20> q20(
            List<Supplier> suppliers,
            List<Nation> nations,
            List<PartSupp> partSupps,
            List<Part> parts,
            List<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q21)
    List<Rows.Q21> q21(List<Supplier> suppliers, List<LineItem> lineItems, List<Order> orders, List<Nation> nations);

    @Override
    @MochiQuery(Texts.Q22)
    List<Rows.Q22> q22(List<Customer> customers, List<Order> orders);
}
