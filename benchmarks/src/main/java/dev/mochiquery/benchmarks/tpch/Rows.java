package dev.mochiquery.benchmarks.tpch;

import java.time.LocalDate;

/** The result row of each query, with its components in the order of the SQL's columns. */
public final class Rows {
    private Rows() {}

    public record Q1(
            String returnFlag,
            String lineStatus,
            double sumQty,
            double sumBasePrice,
            double sumDiscPrice,
            double sumCharge,
            double avgQty,
            double avgPrice,
            double avgDisc,
            long countOrder) {}

    public record Q2(
            double acctBal,
            String supplier,
            String nation,
            long partKey,
            String mfgr,
            String address,
            String phone,
            String comment) {}

    public record Q3(long orderKey, double revenue, LocalDate orderDate, int shipPriority) {}

    public record Q4(String orderPriority, long orderCount) {}

    public record Q5(String nation, double revenue) {}

    public record Q6(double revenue) {}

    public record Q7(String suppNation, String custNation, int shipYear, double revenue) {}

    public record Q8(int orderYear, double mktShare) {}

    public record Q9(String nation, int orderYear, double sumProfit) {}

    public record Q10(
            long custKey,
            String name,
            double revenue,
            double acctBal,
            String nation,
            String address,
            String phone,
            String comment) {}

    public record Q11(long partKey, double value) {}

    public record Q12(String shipMode, long highLineCount, long lowLineCount) {}

    public record Q13(long orderCount, long custDist) {}

    public record Q14(double promoRevenue) {}

    public record Q15(long suppKey, String name, String address, String phone, double totalRevenue) {}

    public record Q16(String brand, String type, int size, long supplierCount) {}

    public record Q17(double avgYearly) {}

    public record Q18(
            String name, long custKey, long orderKey, LocalDate orderDate, double totalPrice, double quantity) {}

    public record Q19(double revenue) {}

    public record Q20(String name, String address) {}

    public record Q21(String name, long numWait) {}

    public record Q22(String countryCode, long numCust, double totAcctBal) {}
}
