package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiQuery;
import java.util.List;
import org.apache.spark.sql.Dataset;

/** The queries on Spark. */
interface SparkQueries
        extends TpchQueries<
                Dataset<Region>,
                Dataset<Nation>,
                Dataset<Part>,
                Dataset<Supplier>,
                Dataset<PartSupp>,
                Dataset<Customer>,
                Dataset<Order>,
                Dataset<LineItem>> {
    @Override
    @MochiQuery(Texts.Q1)
    List<Rows.Q1> q1(Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q2)
    List<Rows.Q2> q2(
            Dataset<Part> parts,
            Dataset<Supplier> suppliers,
            Dataset<PartSupp> partSupps,
            Dataset<Nation> nations,
            Dataset<Region> regions);

    @Override
    @MochiQuery(Texts.Q3)
    List<Rows.Q3> q3(Dataset<Customer> customers, Dataset<Order> orders, Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q4)
    List<Rows.Q4> q4(Dataset<Order> orders, Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q5)
    List<Rows.Q5> q5(
            Dataset<Customer> customers,
            Dataset<Order> orders,
            Dataset<LineItem> lineItems,
            Dataset<Supplier> suppliers,
            Dataset<Nation> nations,
            Dataset<Region> regions);

    @Override
    @MochiQuery(Texts.Q6)
    Rows.Q6 q6(Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q7)
    List<Rows.Q7> q7(
            Dataset<Supplier> suppliers,
            Dataset<LineItem> lineItems,
            Dataset<Order> orders,
            Dataset<Customer> customers,
            Dataset<Nation> nations);

    @Override
    @MochiQuery(Texts.Q8)
    List<Rows.Q8> q8(
            Dataset<Part> parts,
            Dataset<Supplier> suppliers,
            Dataset<LineItem> lineItems,
            Dataset<Order> orders,
            Dataset<Customer> customers,
            Dataset<Nation> nations,
            Dataset<Region> regions);

    @Override
    @MochiQuery(Texts.Q9)
    List<Rows.Q9> q9(
            Dataset<Part> parts,
            Dataset<Supplier> suppliers,
            Dataset<LineItem> lineItems,
            Dataset<PartSupp> partSupps,
            Dataset<Order> orders,
            Dataset<Nation> nations);

    @Override
    @MochiQuery(Texts.Q10)
    List<Rows.Q10> q10(
            Dataset<Customer> customers, Dataset<Order> orders, Dataset<LineItem> lineItems, Dataset<Nation> nations);

    @Override
    @MochiQuery(Texts.Q11)
    List<Rows.Q11> q11(Dataset<PartSupp> partSupps, Dataset<Supplier> suppliers, Dataset<Nation> nations);

    @Override
    @MochiQuery(Texts.Q12)
    List<Rows.Q12> q12(Dataset<Order> orders, Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q13)
    List<Rows.Q13> q13(Dataset<Customer> customers, Dataset<Order> orders);

    @Override
    @MochiQuery(Texts.Q14)
    Rows.Q14 q14(Dataset<LineItem> lineItems, Dataset<Part> parts);

    @Override
    @MochiQuery(Texts.Q15)
    List<Rows.Q15> q15(Dataset<LineItem> lineItems, Dataset<Supplier> suppliers);

    @Override
    @MochiQuery(Texts.Q16)
    List<Rows.Q16> q16(Dataset<PartSupp> partSupps, Dataset<Part> parts, Dataset<Supplier> suppliers);

    @Override
    @MochiQuery(Texts.Q17)
    Rows.Q17 q17(Dataset<LineItem> lineItems, Dataset<Part> parts);

    @Override
    @MochiQuery(Texts.Q18)
    List<Rows.Q18> q18(Dataset<Customer> customers, Dataset<Order> orders, Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q19)
    Rows.Q19 q19(Dataset<LineItem> lineItems, Dataset<Part> parts);

    @Override
    @MochiQuery(Texts.Q20)
    List<Rows.Q20> q20(
            Dataset<Supplier> suppliers,
            Dataset<Nation> nations,
            Dataset<PartSupp> partSupps,
            Dataset<Part> parts,
            Dataset<LineItem> lineItems);

    @Override
    @MochiQuery(Texts.Q21)
    List<Rows.Q21> q21(
            Dataset<Supplier> suppliers, Dataset<LineItem> lineItems, Dataset<Order> orders, Dataset<Nation> nations);

    @Override
    @MochiQuery(Texts.Q22)
    List<Rows.Q22> q22(Dataset<Customer> customers, Dataset<Order> orders);
}
