package dev.mochiquery.benchmarks.tpch;

/**
 * The 22 queries, with the tables and conditions in the order of their SQL and no hints. Arithmetic on date literals is
 * worked out, and so is Q6's on decimal literals: as doubles, 0.06 + 0.01 is less than 0.07.
 */
final class Texts {
    static final String PARALLEL = " @parallel";

    /** Pricing summary report. */
    static final String Q1 = """
            from l in lineItems
            where l.shipDate <= "1998-09-02"
            group by l.returnFlag, l.lineStatus into g
            order by returnFlag, lineStatus
            select {
                returnFlag, lineStatus, sumQty: sum(l.quantity), sumBasePrice: sum(l.extendedPrice),
                sumDiscPrice: sum(l.extendedPrice * (1 - l.discount)),
                sumCharge: sum(l.extendedPrice * (1 - l.discount) * (1 + l.tax)),
                avgQty: avg(l.quantity), avgPrice: avg(l.extendedPrice), avgDisc: avg(l.discount), countOrder: count(g)
            }
            """;

    /** Minimum cost supplier. */
    static final String Q2 = """
            from p in parts from s in suppliers from ps in partSupps from n in nations from r in regions
            where p.partKey == ps.partKey && s.suppKey == ps.suppKey && p.size == 15 && p.type like "%BRASS"
                && s.nationKey == n.nationKey && n.regionKey == r.regionKey && r.name == "EUROPE"
                && ps.supplyCost == (
                    from ps2 in partSupps from s2 in suppliers from n2 in nations from r2 in regions
                    where p.partKey == ps2.partKey && s2.suppKey == ps2.suppKey && s2.nationKey == n2.nationKey
                        && n2.regionKey == r2.regionKey && r2.name == "EUROPE"
                    select min(ps2.supplyCost))
            order by s.acctBal desc, n.name, s.name, p.partKey
            limit 100
            select { s.acctBal, supplier: s.name, nation: n.name, p.partKey, p.mfgr, s.address, s.phone, s.comment }
            """;

    /** Shipping priority. */
    static final String Q3 = """
            from c in customers from o in orders from l in lineItems
            where c.mktSegment == "BUILDING" && c.custKey == o.custKey && l.orderKey == o.orderKey
                && o.orderDate < "1995-03-15" && l.shipDate > "1995-03-15"
            group by l.orderKey, o.orderDate, o.shipPriority into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc, orderDate
            limit 10
            select { orderKey, revenue, orderDate, shipPriority }
            """;

    /** Order priority checking. */
    static final String Q4 = """
            from o in orders
            where o.orderDate >= "1993-07-01" && o.orderDate < "1993-10-01"
                && exists(from l in lineItems where l.orderKey == o.orderKey && l.commitDate < l.receiptDate)
            group by o.orderPriority into g
            order by g.key
            select { orderPriority: g.key, orderCount: count(g) }
            """;

    /** Local supplier volume. */
    static final String Q5 = """
            from c in customers from o in orders from l in lineItems from s in suppliers from n in nations
            from r in regions
            where c.custKey == o.custKey && l.orderKey == o.orderKey && l.suppKey == s.suppKey
                && c.nationKey == s.nationKey && s.nationKey == n.nationKey && n.regionKey == r.regionKey
                && r.name == "ASIA" && o.orderDate >= "1994-01-01" && o.orderDate < "1995-01-01"
            group by n.name into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc
            select { nation: g.key, revenue }
            """;

    /** Forecasting revenue change. */
    static final String Q6 = """
            from l in lineItems
            where l.shipDate >= "1994-01-01" && l.shipDate < "1995-01-01"
                && l.discount >= 0.05 && l.discount <= 0.07 && l.quantity < 24
            select { revenue: sum(l.extendedPrice * l.discount) }
            """;

    /** Volume shipping. */
    static final String Q7 = """
            from shipping in (
                from s in suppliers from l in lineItems from o in orders from c in customers from n1 in nations
                from n2 in nations
                where s.suppKey == l.suppKey && o.orderKey == l.orderKey && c.custKey == o.custKey
                    && s.nationKey == n1.nationKey && c.nationKey == n2.nationKey
                    && ((n1.name == "FRANCE" && n2.name == "GERMANY") || (n1.name == "GERMANY" && n2.name == "FRANCE"))
                    && l.shipDate >= "1995-01-01" && l.shipDate <= "1996-12-31"
                select {
                    suppNation: n1.name, custNation: n2.name, shipYear: year(l.shipDate),
                    volume: l.extendedPrice * (1 - l.discount)
                })
            group by shipping.suppNation, shipping.custNation, shipping.shipYear into g
            order by suppNation, custNation, shipYear
            select { suppNation, custNation, shipYear, revenue: sum(shipping.volume) }
            """;

    /** National market share. */
    static final String Q8 = """
            from sale in (
                from p in parts from s in suppliers from l in lineItems from o in orders from c in customers
                from n1 in nations from n2 in nations from r in regions
                where p.partKey == l.partKey && s.suppKey == l.suppKey && l.orderKey == o.orderKey
                    && o.custKey == c.custKey && c.nationKey == n1.nationKey && n1.regionKey == r.regionKey
                    && r.name == "AMERICA" && s.nationKey == n2.nationKey
                    && o.orderDate >= "1995-01-01" && o.orderDate <= "1996-12-31" && p.type == "ECONOMY ANODIZED STEEL"
                select { orderYear: year(o.orderDate), volume: l.extendedPrice * (1 - l.discount), nation: n2.name })
            group by sale.orderYear into g
            order by g.key
            select {
                orderYear: g.key, mktShare: sum(if sale.nation == "BRAZIL" then sale.volume else 0) / sum(sale.volume)
            }
            """;

    /** Product type profit measure. */
    static final String Q9 = """
            from profit in (
                from p in parts from s in suppliers from l in lineItems from ps in partSupps from o in orders
                from n in nations
                where s.suppKey == l.suppKey && ps.suppKey == l.suppKey && ps.partKey == l.partKey
                    && p.partKey == l.partKey && o.orderKey == l.orderKey && s.nationKey == n.nationKey
                    && p.name like "%green%"
                select {
                    nation: n.name, orderYear: year(o.orderDate),
                    amount: l.extendedPrice * (1 - l.discount) - ps.supplyCost * l.quantity
                })
            group by profit.nation, profit.orderYear into g
            order by nation, orderYear desc
            select { nation, orderYear, sumProfit: sum(profit.amount) }
            """;

    /** Returned item reporting. */
    static final String Q10 = """
            from c in customers from o in orders from l in lineItems from n in nations
            where c.custKey == o.custKey && l.orderKey == o.orderKey
                && o.orderDate >= "1993-10-01" && o.orderDate < "1994-01-01"
                && l.returnFlag == "R" && c.nationKey == n.nationKey
            group by c.custKey, c.name, c.acctBal, c.phone, nation: n.name, c.address, c.comment into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc
            limit 20
            select { custKey, name, revenue, acctBal, nation, address, phone, comment }
            """;

    /** Important stock identification. The fraction is that of scale 1, whatever the scale. */
    static final String Q11 = """
            from ps in partSupps from s in suppliers from n in nations
            where ps.suppKey == s.suppKey && s.nationKey == n.nationKey && n.name == "GERMANY"
            group by ps.partKey into g
            having sum(ps.supplyCost * ps.availQty) > (
                from ps2 in partSupps from s2 in suppliers from n2 in nations
                where ps2.suppKey == s2.suppKey && s2.nationKey == n2.nationKey && n2.name == "GERMANY"
                select sum(ps2.supplyCost * ps2.availQty) * 0.0001)
            let value = sum(ps.supplyCost * ps.availQty)
            order by value desc
            select { partKey: g.key, value }
            """;

    /** Shipping modes and order priority. */
    static final String Q12 = """
            from o in orders from l in lineItems
            where o.orderKey == l.orderKey && l.shipMode in ["MAIL", "SHIP"]
                && l.commitDate < l.receiptDate && l.shipDate < l.commitDate
                && l.receiptDate >= "1994-01-01" && l.receiptDate < "1995-01-01"
            group by l.shipMode into g
            order by g.key
            select {
                shipMode: g.key,
                highLineCount: sum(if o.orderPriority == "1-URGENT" || o.orderPriority == "2-HIGH" then 1 else 0),
                lowLineCount: sum(if o.orderPriority != "1-URGENT" && o.orderPriority != "2-HIGH" then 1 else 0)
            }
            """;

    /** Customer distribution. */
    static final String Q13 = """
            from tally in (
                from c in customers
                left join o in orders on c.custKey == o.custKey && o.comment not like "%special%requests%"
                group by c.custKey into placed
                select { custKey: placed.key, orderCount: count(o.orderKey) })
            group by tally.orderCount into g
            order by count(g) desc, g.key desc
            select { orderCount: g.key, custDist: count(g) }
            """;

    /** Promotion effect. */
    static final String Q14 = """
            from l in lineItems from p in parts
            where l.partKey == p.partKey && l.shipDate >= "1995-09-01" && l.shipDate < "1995-10-01"
            select {
                promoRevenue: 100.00 * sum(if p.type like "PROMO%" then l.extendedPrice * (1 - l.discount) else 0)
                    / sum(l.extendedPrice * (1 - l.discount))
            }
            """;

    /** Top supplier. The {@code let} is the SQL's view. */
    static final String Q15 = """
            let revenue =
                from l in lineItems
                where l.shipDate >= "1996-01-01" && l.shipDate < "1996-04-01"
                group by l.suppKey into g
                select { supplierNo: g.key, totalRevenue: sum(l.extendedPrice * (1 - l.discount)) }
            from s in suppliers from r in revenue
            where s.suppKey == r.supplierNo && r.totalRevenue == (from r2 in revenue select max(r2.totalRevenue))
            order by s.suppKey
            select { s.suppKey, s.name, s.address, s.phone, r.totalRevenue }
            """;

    /** Parts and supplier relationship. */
    static final String Q16 = """
            from ps in partSupps from p in parts
            where p.partKey == ps.partKey && p.brand != "Brand#45" && p.type not like "MEDIUM POLISHED%"
                && p.size in [49, 14, 23, 45, 19, 3, 36, 9]
                && ps.suppKey not in (from s in suppliers where s.comment like "%Customer%Complaints%" select s.suppKey)
            group by p.brand, p.type, p.size into g
            let supplierCount = count_distinct(ps.suppKey)
            order by supplierCount desc, brand, type, size
            select { brand, type, size, supplierCount }
            """;

    /** Small-quantity-order revenue. */
    static final String Q17 = """
            from l in lineItems from p in parts
            where p.partKey == l.partKey && p.brand == "Brand#23" && p.container == "MED BOX"
                && l.quantity < (from l2 in lineItems where l2.partKey == p.partKey select 0.2 * avg(l2.quantity))
            select { avgYearly: sum(l.extendedPrice) / 7.0 }
            """;

    /** Large volume customer. */
    static final String Q18 = """
            from c in customers from o in orders from l in lineItems
            where o.orderKey in (
                    from l2 in lineItems group by l2.orderKey into lines having sum(l2.quantity) > 300 select lines.key)
                && c.custKey == o.custKey && o.orderKey == l.orderKey
            group by c.name, c.custKey, o.orderKey, o.orderDate, o.totalPrice into g
            order by totalPrice desc, orderDate
            limit 100
            select { name, custKey, orderKey, orderDate, totalPrice, quantity: sum(l.quantity) }
            """;

    /** Discounted revenue. */
    static final String Q19 = """
            from l in lineItems from p in parts
            where (p.partKey == l.partKey && p.brand == "Brand#12"
                    && p.container in ["SM CASE", "SM BOX", "SM PACK", "SM PKG"]
                    && l.quantity >= 1 && l.quantity <= 1 + 10 && p.size >= 1 && p.size <= 5
                    && l.shipMode in ["AIR", "AIR REG"] && l.shipInstruct == "DELIVER IN PERSON")
                || (p.partKey == l.partKey && p.brand == "Brand#23"
                    && p.container in ["MED BAG", "MED BOX", "MED PKG", "MED PACK"]
                    && l.quantity >= 10 && l.quantity <= 10 + 10 && p.size >= 1 && p.size <= 10
                    && l.shipMode in ["AIR", "AIR REG"] && l.shipInstruct == "DELIVER IN PERSON")
                || (p.partKey == l.partKey && p.brand == "Brand#34"
                    && p.container in ["LG CASE", "LG BOX", "LG PACK", "LG PKG"]
                    && l.quantity >= 20 && l.quantity <= 20 + 10 && p.size >= 1 && p.size <= 15
                    && l.shipMode in ["AIR", "AIR REG"] && l.shipInstruct == "DELIVER IN PERSON")
            select { revenue: sum(l.extendedPrice * (1 - l.discount)) }
            """;

    /** Potential part promotion. The {@code if} gives none for no rows, as SQL's {@code sum} does; ours gives 0. */
    static final String Q20 = """
            from s in suppliers from n in nations
            where s.suppKey in (
                    from ps in partSupps
                    where ps.partKey in (from p in parts where p.name like "forest%" select p.partKey)
                        && ps.availQty > (
                            from l in lineItems
                            where l.partKey == ps.partKey && l.suppKey == ps.suppKey
                                && l.shipDate >= "1994-01-01" && l.shipDate < "1995-01-01"
                            select if count(l) > 0 then 0.5 * sum(l.quantity))
                    select ps.suppKey)
                && s.nationKey == n.nationKey && n.name == "CANADA"
            order by s.name
            select { s.name, s.address }
            """;

    /** Suppliers who kept orders waiting. */
    static final String Q21 = """
            from s in suppliers from l1 in lineItems from o in orders from n in nations
            where s.suppKey == l1.suppKey && o.orderKey == l1.orderKey && o.orderStatus == "F"
                && l1.receiptDate > l1.commitDate
                && exists(from l2 in lineItems where l2.orderKey == l1.orderKey && l2.suppKey != l1.suppKey)
                && !exists(
                    from l3 in lineItems
                    where l3.orderKey == l1.orderKey && l3.suppKey != l1.suppKey && l3.receiptDate > l3.commitDate)
                && s.nationKey == n.nationKey && n.name == "SAUDI ARABIA"
            group by s.name into g
            order by count(g) desc, g.key
            limit 100
            select { name: g.key, numWait: count(g) }
            """;

    /** Global sales opportunity. */
    static final String Q22 = """
            from sale in (
                from c in customers
                where substring(c.phone, 0, 2) in ["13", "31", "23", "29", "30", "18", "17"]
                    && c.acctBal > (
                        from c2 in customers
                        where c2.acctBal > 0.00
                            && substring(c2.phone, 0, 2) in ["13", "31", "23", "29", "30", "18", "17"]
                        select avg(c2.acctBal))
                    && !exists(from o in orders where o.custKey == c.custKey)
                select { countryCode: substring(c.phone, 0, 2), c.acctBal })
            group by sale.countryCode into g
            order by g.key
            select { countryCode: g.key, numCust: count(g), totAcctBal: sum(sale.acctBal) }
            """;

    private Texts() {}
}
