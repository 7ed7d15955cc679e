package dev.mochiquery.sample;

import dev.mochiquery.MochiQuery;
import java.time.LocalDate;
import java.util.List;

/** The questions that the shop asks. The build turns this interface into {@code ReportsImpl}. */
public interface Reports {
    record RegionSales(Region region, long orders, long cents) {}

    record CustomerSpend(long id, String name, long orders, long cents) {}

    record ProductReturns(String product, long orders, long returned, double percent) {}

    record OpenOrder(long id, LocalDate day, String customer, long cents) {}

    @MochiQuery("""
            from o in orders
            where o.status == "DELIVERED" && o.day >= since
            join c in customers on o.customerId == c.id
            group by c.region into g
            order by sum(o.cents) desc, g.key
            select { region: g.key, orders: count(g), cents: sum(o.cents) }
            """)
    List<RegionSales> salesByRegion(List<Order> orders, List<Customer> customers, LocalDate since);

    @MochiQuery("""
            from o in orders
            where o.status == "DELIVERED"
            join c in customers on o.customerId == c.id
            group by c.id, c.name into g
            order by sum(o.cents) desc, g.key.id
            limit n
            select { id: g.key.id, name: g.key.name, orders: count(g), cents: sum(o.cents) }
            """)
    List<CustomerSpend> bestCustomers(List<Order> orders, List<Customer> customers, int n);

    @MochiQuery("""
            from o in orders
            join p in products on o.productId == p.id
            group by p.name into g
            let returned = count_if(o.status == "RETURNED")
            let percent = 100.0 * returned / count(g)
            order by percent desc, g.key
            limit n
            select { product: g.key, orders: count(g), returned: returned, percent: percent }
            """)
    List<ProductReturns> mostReturned(List<Order> orders, List<Product> products, int n);

    @MochiQuery("""
            from o in orders
            where o.status == "OPEN"
            join c in customers on o.customerId == c.id
            order by o.cents desc
            limit n
            select { id: o.id, day: o.day, customer: c.name, cents: o.cents }
            """)
    List<OpenOrder> largestOpenOrders(List<Order> orders, List<Customer> customers, int n);
}
