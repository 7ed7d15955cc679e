package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiQuery;
import java.util.List;

/** The queries on columnar tables that declare no index. */
interface TableQueries
        extends TpchQueries<
                RegionTable,
                NationTable,
                PartTable,
                SupplierTable,
                PartSuppTable,
                CustomerTable,
                OrderTable,
                LineItemTable> {
    @Override
    @MochiQuery(Texts.Q1)
    List<Rows.Q1> q1(LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q2)
    List<Rows.Q2> q2(
            PartTable parts,
            SupplierTable suppliers,
            PartSuppTable partSupps,
            NationTable nations,
            RegionTable regions);

    @Override
    @MochiQuery(Texts.Q3)
    List<Rows.Q3> q3(CustomerTable customers, OrderTable orders, LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q4)
    List<Rows.Q4> q4(OrderTable orders, LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q5)
    List<Rows.Q5> q5(
            CustomerTable customers,
            OrderTable orders,
            LineItemTable lineItems,
            SupplierTable suppliers,
            NationTable nations,
            RegionTable regions);

    @Override
    @MochiQuery(Texts.Q6)
    Rows.Q6 q6(LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q7)
    List<Rows.Q7> q7(
            SupplierTable suppliers,
            LineItemTable lineItems,
            OrderTable orders,
            CustomerTable customers,
            NationTable nations);

    @Override
    @MochiQuery(Texts.Q8)
    List<Rows.Q8> q8(
            PartTable parts,
            SupplierTable suppliers,
            LineItemTable lineItems,
            OrderTable orders,
            CustomerTable customers,
            NationTable nations,
            RegionTable regions);

    @Override
    @MochiQuery(Texts.Q9)
    List<Rows.Q9> q9(
            PartTable parts,
            SupplierTable suppliers,
            LineItemTable lineItems,
            PartSuppTable partSupps,
            OrderTable orders,
            NationTable nations);

    @Override
    @MochiQuery(Texts.Q10)
    List<Rows.Q10> q10(CustomerTable customers, OrderTable orders, LineItemTable lineItems, NationTable nations);

    @Override
    @MochiQuery(Texts.Q11)
    List<Rows.Q11> q11(PartSuppTable partSupps, SupplierTable suppliers, NationTable nations);

    @Override
    @MochiQuery(Texts.Q12)
    List<Rows.Q12> q12(OrderTable orders, LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q13)
    List<Rows.Q13> q13(CustomerTable customers, OrderTable orders);

    @Override
    @MochiQuery(Texts.Q14)
    Rows.Q14 q14(LineItemTable lineItems, PartTable parts);

    @Override
    @MochiQuery(Texts.Q15)
    List<Rows.Q15> q15(LineItemTable lineItems, SupplierTable suppliers);

    @Override
    @MochiQuery(Texts.Q16)
    List<Rows.Q16> q16(PartSuppTable partSupps, PartTable parts, SupplierTable suppliers);

    @Override
    @MochiQuery(Texts.Q17)
    Rows.Q17 q17(LineItemTable lineItems, PartTable parts);

    @Override
    @MochiQuery(Texts.Q18)
    List<Rows.Q18> q18(CustomerTable customers, OrderTable orders, LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q19)
    Rows.Q19 q19(LineItemTable lineItems, PartTable parts);

    @Override
    @MochiQuery(Texts.Q20)
    List<Rows.Q20> q20(
            SupplierTable suppliers,
            NationTable nations,
            PartSuppTable partSupps,
            PartTable parts,
            LineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q21)
    List<Rows.Q21> q21(SupplierTable suppliers, LineItemTable lineItems, OrderTable orders, NationTable nations);

    @Override
    @MochiQuery(Texts.Q22)
    List<Rows.Q22> q22(CustomerTable customers, OrderTable orders);
}
