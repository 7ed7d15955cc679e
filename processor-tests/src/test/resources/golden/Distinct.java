package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Distinct {
    record Order(long userId) {}

    @MochiQuery("""
            from o in orders
            select distinct o.userId
            """)
    List<Long> buyers(List<Order> orders);
}
