package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Join {
    record User(long id, String name) {}

    record Order(long userId, long cents) {}

    record Line(String name, long cents) {}

    @MochiQuery("""
            from o in orders
            join u in users on o.userId == u.id
            select {u.name, o.cents}
            """)
    List<Line> lines(List<Order> orders, List<User> users);
}
