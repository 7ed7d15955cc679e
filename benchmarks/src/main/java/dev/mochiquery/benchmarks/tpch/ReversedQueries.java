package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiQuery;
import java.util.List;

/**
 * The queries that have a join, with every list of tables reversed, to show how much the written order matters. Q13's
 * left join becomes a right join. The other four queries are inherited.
 */
interface ReversedQueries extends ListQueries {
    @Override
    @MochiQuery("""
            from r in regions from n in nations from ps in partSupps from s in suppliers from p in parts
            where p.partKey == ps.partKey && s.suppKey == ps.suppKey && p.size == 15 && p.type like "%BRASS"
                && s.nationKey == n.nationKey && n.regionKey == r.regionKey && r.name == "EUROPE"
                && ps.supplyCost == (
                    from r2 in regions from n2 in nations from s2 in suppliers from ps2 in partSupps
                    where p.partKey == ps2.partKey && s2.suppKey == ps2.suppKey && s2.nationKey == n2.nationKey
                        && n2.regionKey == r2.regionKey && r2.name == "EUROPE"
                    select min(ps2.supplyCost))
            order by s.acctBal desc, n.name, s.name, p.partKey
            limit 100
            select { s.acctBal, supplier: s.name, nation: n.name, p.partKey, p.mfgr, s.address, s.phone, s.comment }
            """)
    List<Rows.Q2> q2(
            List<Part> parts,
            List<Supplier> suppliers,
            List<PartSupp> partSupps,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery("""
            from l in lineItems from o in orders from c in customers
            where c.mktSegment == "BUILDING" && c.custKey == o.custKey && l.orderKey == o.orderKey
                && o.orderDate < "1995-03-15" && l.shipDate > "1995-03-15"
            group by l.orderKey, o.orderDate, o.shipPriority into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc, orderDate
            limit 10
            select { orderKey, revenue, orderDate, shipPriority }
            """)
    List<Rows.Q3> q3(List<Customer> customers, List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery("""
            from r in regions from n in nations from s in suppliers from l in lineItems from o in orders
            from c in customers
            where c.custKey == o.custKey && l.orderKey == o.orderKey && l.suppKey == s.suppKey
                && c.nationKey == s.nationKey && s.nationKey == n.nationKey && n.regionKey == r.regionKey
                && r.name == "ASIA" && o.orderDate >= "1994-01-01" && o.orderDate < "1995-01-01"
            group by n.name into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc
            select { nation: g.key, revenue }
            """)
    List<Rows.Q5> q5(
            List<Customer> customers,
            List<Order> orders,
            List<LineItem> lineItems,
            List<Supplier> suppliers,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery("""
            from shipping in (
                from n2 in nations from n1 in nations from c in customers from o in orders from l in lineItems
                from s in suppliers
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
            """)
    List<Rows.Q7> q7(
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<Order> orders,
            List<Customer> customers,
            List<Nation> nations);

    @Override
    @MochiQuery("""
            from sale in (
                from r in regions from n2 in nations from n1 in nations from c in customers from o in orders
                from l in lineItems from s in suppliers from p in parts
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
            """)
    List<Rows.Q8> q8(
            List<Part> parts,
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<Order> orders,
            List<Customer> customers,
            List<Nation> nations,
            List<Region> regions);

    @Override
    @MochiQuery("""
            from profit in (
                from n in nations from o in orders from ps in partSupps from l in lineItems from s in suppliers
                from p in parts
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
            """)
    List<Rows.Q9> q9(
            List<Part> parts,
            List<Supplier> suppliers,
            List<LineItem> lineItems,
            List<PartSupp> partSupps,
            List<Order> orders,
            List<Nation> nations);

    @Override
    @MochiQuery("""
            from n in nations from l in lineItems from o in orders from c in customers
            where c.custKey == o.custKey && l.orderKey == o.orderKey
                && o.orderDate >= "1993-10-01" && o.orderDate < "1994-01-01"
                && l.returnFlag == "R" && c.nationKey == n.nationKey
            group by c.custKey, c.name, c.acctBal, c.phone, nation: n.name, c.address, c.comment into g
            let revenue = sum(l.extendedPrice * (1 - l.discount))
            order by revenue desc
            limit 20
            select { custKey, name, revenue, acctBal, nation, address, phone, comment }
            """)
    List<Rows.Q10> q10(List<Customer> customers, List<Order> orders, List<LineItem> lineItems, List<Nation> nations);

    @Override
    @MochiQuery("""
            from n in nations from s in suppliers from ps in partSupps
            where ps.suppKey == s.suppKey && s.nationKey == n.nationKey && n.name == "GERMANY"
            group by ps.partKey into g
            having sum(ps.supplyCost * ps.availQty) > (
                from n2 in nations from s2 in suppliers from ps2 in partSupps
                where ps2.suppKey == s2.suppKey && s2.nationKey == n2.nationKey && n2.name == "GERMANY"
                select sum(ps2.supplyCost * ps2.availQty) * 0.0001)
            let value = sum(ps.supplyCost * ps.availQty)
            order by value desc
            select { partKey: g.key, value }
            """)
    List<Rows.Q11> q11(List<PartSupp> partSupps, List<Supplier> suppliers, List<Nation> nations);

    @Override
    @MochiQuery("""
            from l in lineItems from o in orders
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
            """)
    List<Rows.Q12> q12(List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery("""
            from tally in (
                from o in orders
                right join c in customers on c.custKey == o.custKey && o.comment not like "%special%requests%"
                group by c.custKey into placed
                select { custKey: placed.key, orderCount: count(o.orderKey) })
            group by tally.orderCount into g
            order by count(g) desc, g.key desc
            select { orderCount: g.key, custDist: count(g) }
            """)
    List<Rows.Q13> q13(List<Customer> customers, List<Order> orders);

    @Override
    @MochiQuery("""
            from p in parts from l in lineItems
            where l.partKey == p.partKey && l.shipDate >= "1995-09-01" && l.shipDate < "1995-10-01"
            select {
                promoRevenue: 100.00 * sum(if p.type like "PROMO%" then l.extendedPrice * (1 - l.discount) else 0)
                    / sum(l.extendedPrice * (1 - l.discount))
            }
            """)
    Rows.Q14 q14(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery("""
            let revenue =
                from l in lineItems
                where l.shipDate >= "1996-01-01" && l.shipDate < "1996-04-01"
                group by l.suppKey into g
                select { supplierNo: g.key, totalRevenue: sum(l.extendedPrice * (1 - l.discount)) }
            from r in revenue from s in suppliers
            where s.suppKey == r.supplierNo && r.totalRevenue == (from r2 in revenue select max(r2.totalRevenue))
            order by s.suppKey
            select { s.suppKey, s.name, s.address, s.phone, r.totalRevenue }
            """)
    List<Rows.Q15> q15(List<LineItem> lineItems, List<Supplier> suppliers);

    @Override
    @MochiQuery("""
            from p in parts from ps in partSupps
            where p.partKey == ps.partKey && p.brand != "Brand#45" && p.type not like "MEDIUM POLISHED%"
                && p.size in [49, 14, 23, 45, 19, 3, 36, 9]
                && ps.suppKey not in (from s in suppliers where s.comment like "%Customer%Complaints%" select s.suppKey)
            group by p.brand, p.type, p.size into g
            let supplierCount = count_distinct(ps.suppKey)
            order by supplierCount desc, brand, type, size
            select { brand, type, size, supplierCount }
            """)
    List<Rows.Q16> q16(List<PartSupp> partSupps, List<Part> parts, List<Supplier> suppliers);

    @Override
    @MochiQuery("""
            from p in parts from l in lineItems
            where p.partKey == l.partKey && p.brand == "Brand#23" && p.container == "MED BOX"
                && l.quantity < (from l2 in lineItems where l2.partKey == p.partKey select 0.2 * avg(l2.quantity))
            select { avgYearly: sum(l.extendedPrice) / 7.0 }
            """)
    Rows.Q17 q17(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery("""
            from l in lineItems from o in orders from c in customers
            where o.orderKey in (
                    from l2 in lineItems group by l2.orderKey into lines having sum(l2.quantity) > 300 select lines.key)
                && c.custKey == o.custKey && o.orderKey == l.orderKey
            group by c.name, c.custKey, o.orderKey, o.orderDate, o.totalPrice into g
            order by totalPrice desc, orderDate
            limit 100
            select { name, custKey, orderKey, orderDate, totalPrice, quantity: sum(l.quantity) }
            """)
    List<Rows.Q18> q18(List<Customer> customers, List<Order> orders, List<LineItem> lineItems);

    @Override
    @MochiQuery("""
            from p in parts from l in lineItems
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
            """)
    Rows.Q19 q19(List<LineItem> lineItems, List<Part> parts);

    @Override
    @MochiQuery("""
            from n in nations from s in suppliers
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
            """)
    List<Rows.Q20> q20(
            List<Supplier> suppliers,
            List<Nation> nations,
            List<PartSupp> partSupps,
            List<Part> parts,
            List<LineItem> lineItems);

    @Override
    @MochiQuery("""
            from n in nations from o in orders from l1 in lineItems from s in suppliers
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
            """)
    List<Rows.Q21> q21(List<Supplier> suppliers, List<LineItem> lineItems, List<Order> orders, List<Nation> nations);
}
