package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiQuery;
import java.util.List;

/** The queries on columnar tables whose keys are indexed. */
interface IndexedQueries
        extends TpchQueries<
                IndexedRegionTable,
                IndexedNationTable,
                IndexedPartTable,
                IndexedSupplierTable,
                IndexedPartSuppTable,
                IndexedCustomerTable,
                IndexedOrderTable,
                IndexedLineItemTable> {
    @Override
    @MochiQuery(Texts.Q1)
    List<Rows.Q1> q1(IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q2)
    List<Rows.Q2> q2(
            IndexedPartTable parts,
            IndexedSupplierTable suppliers,
            IndexedPartSuppTable partSupps,
            IndexedNationTable nations,
            IndexedRegionTable regions);

    @Override
    @MochiQuery(Texts.Q3)
    List<Rows.Q3> q3(IndexedCustomerTable customers, IndexedOrderTable orders, IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q4)
    List<Rows.Q4> q4(IndexedOrderTable orders, IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q5)
    List<Rows.Q5> q5(
            IndexedCustomerTable customers,
            IndexedOrderTable orders,
            IndexedLineItemTable lineItems,
            IndexedSupplierTable suppliers,
            IndexedNationTable nations,
            IndexedRegionTable regions);

    @Override
    @MochiQuery(Texts.Q6)
    Rows.Q6 q6(IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q7)
    List<Rows.Q7> q7(
            IndexedSupplierTable suppliers,
            IndexedLineItemTable lineItems,
            IndexedOrderTable orders,
            IndexedCustomerTable customers,
            IndexedNationTable nations);

    @Override
    @MochiQuery(Texts.Q8)
    List<Rows.Q8> q8(
            IndexedPartTable parts,
            IndexedSupplierTable suppliers,
            IndexedLineItemTable lineItems,
            IndexedOrderTable orders,
            IndexedCustomerTable customers,
            IndexedNationTable nations,
            IndexedRegionTable regions);

    @Override
    @MochiQuery(Texts.Q9)
    List<Rows.Q9> q9(
            IndexedPartTable parts,
            IndexedSupplierTable suppliers,
            IndexedLineItemTable lineItems,
            IndexedPartSuppTable partSupps,
            IndexedOrderTable orders,
            IndexedNationTable nations);

    @Override
    @MochiQuery(Texts.Q10)
    List<Rows.Q10> q10(
            IndexedCustomerTable customers,
            IndexedOrderTable orders,
            IndexedLineItemTable lineItems,
            IndexedNationTable nations);

    @Override
    @MochiQuery(Texts.Q11)
    List<Rows.Q11> q11(IndexedPartSuppTable partSupps, IndexedSupplierTable suppliers, IndexedNationTable nations);

    @Override
    @MochiQuery(Texts.Q12)
    List<Rows.Q12> q12(IndexedOrderTable orders, IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q13)
    List<Rows.Q13> q13(IndexedCustomerTable customers, IndexedOrderTable orders);

    @Override
    @MochiQuery(Texts.Q14)
    Rows.Q14 q14(IndexedLineItemTable lineItems, IndexedPartTable parts);

    @Override
    @MochiQuery(Texts.Q15)
    List<Rows.Q15> q15(IndexedLineItemTable lineItems, IndexedSupplierTable suppliers);

    @Override
    @MochiQuery(Texts.Q16)
    List<Rows.Q16> q16(IndexedPartSuppTable partSupps, IndexedPartTable parts, IndexedSupplierTable suppliers);

    @Override
    @MochiQuery(Texts.Q17)
    Rows.Q17 q17(IndexedLineItemTable lineItems, IndexedPartTable parts);

    @Override
    @MochiQuery(Texts.Q18)
    List<Rows.Q18> q18(IndexedCustomerTable customers, IndexedOrderTable orders, IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q19)
    Rows.Q19 q19(IndexedLineItemTable lineItems, IndexedPartTable parts);

    @Override
    @MochiQuery(Texts.Q20)
    List<Rows.Q20> q20(
            IndexedSupplierTable suppliers,
            IndexedNationTable nations,
            IndexedPartSuppTable partSupps,
            IndexedPartTable parts,
            IndexedLineItemTable lineItems);

    @Override
    @MochiQuery(Texts.Q21)
    List<Rows.Q21> q21(
            IndexedSupplierTable suppliers,
            IndexedLineItemTable lineItems,
            IndexedOrderTable orders,
            IndexedNationTable nations);

    @Override
    @MochiQuery(Texts.Q22)
    List<Rows.Q22> q22(IndexedCustomerTable customers, IndexedOrderTable orders);
}
