package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Sort {
    record Order(String item, long cents) {}

    @MochiQuery("""
            from o in orders
            order by o.item, o.cents desc
            select o
            """)
    List<Order> sorted(List<Order> orders);
}
