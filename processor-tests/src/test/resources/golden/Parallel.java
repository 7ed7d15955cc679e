package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Parallel {
    record User(long id, String city) {}

    record Order(long userId, int cents) {}

    record Total(String city, long orders, int largest) {}

    @MochiQuery("""
            from o in orders
            join u in users on o.userId == u.id
            group by u.city into g
            select {city: g.key, orders: count(g), largest: max(o.cents) ?? 0}
            @parallel
            """)
    List<Total> totals(Order[] orders, User[] users);
}
