package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Top {
    record Order(long id, double price) {}

    @MochiQuery("""
            from o in orders
            order by o.price desc
            limit n
            select o.id
            """)
    List<Long> dearest(List<Order> orders, int n);
}
