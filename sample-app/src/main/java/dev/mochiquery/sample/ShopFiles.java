package dev.mochiquery.sample;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.sample.Reports.CustomerSpend;
import dev.mochiquery.sample.Reports.OpenOrder;
import dev.mochiquery.sample.Reports.ProductReturns;
import dev.mochiquery.sample.Reports.RegionSales;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;

/** Reads a shop from a spreadsheet's export, and writes the report in the format that a file's name asks for. */
interface ShopFiles {
    /** A row of the export. */
    record Sale(
            long id, LocalDate day, String customer, Region region, String product, Status status, BigDecimal amount) {}

    @MochiQuery("""
        let sales = load file as Sale
        let customers = from s in sales group by s.customer, s.region into g
            select { id: row_number() over (), name: g.key.customer, region: g.key.region }
        let products = from s in sales group by s.product into g
            select { id: row_number() over (), name: g.key, price_cents: int(min(s.amount) * 100) }
        {
            customers: customers,
            products: products,
            orders: from s in sales
                join c in customers on c.name == s.customer && c.region == s.region
                join p in products on p.name == s.product
                select { s.id, customer_id: c.id, product_id: p.id, s.day, s.status, cents: int(round(s.amount * 100)) }
        }
        """)
    Shop read(Path file);

    @MochiQuery("""
        fun money(cents: int): decimal => cents * decimal(0.01)
        save concat(
            from r in regions
            select { section: "Sales by region", name: str(r.region), r.orders, returned: none, amount: money(r.cents) },
            from c in customers
            select { section: "Best customers", c.name, c.orders, returned: none, amount: money(c.cents) },
            from p in products
            select { section: "Most returned products", name: p.product, p.orders, p.returned, amount: none },
            from o in open
            select { section: "Largest open orders", name: o.customer, orders: 1, returned: none, amount: money(o.cents) }
        ) to file
        """)
    long write(
            List<RegionSales> regions,
            List<CustomerSpend> customers,
            List<ProductReturns> products,
            List<OpenOrder> open,
            Path file);
}
