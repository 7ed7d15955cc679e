package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Group {
    record Order(String item, long cents) {}

    record Total(String item, long orders, long cents) {}

    @MochiQuery("""
            from o in orders
            group by o.item into g
            having count(g) > 1
            select {item: g.key, orders: count(g), cents: sum(o.cents)}
            """)
    List<Total> totals(List<Order> orders);
}
