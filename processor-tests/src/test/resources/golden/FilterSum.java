package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface FilterSum {
    record Order(int qty, long cents) {}

    @MochiQuery("""
            from o in orders
            where o.qty > least
            select sum(o.cents)
            """)
    long total(List<Order> orders, int least);
}
