package shop;

import dev.mochiquery.MochiQuery;
import java.util.List;
import shop.counts.Counts;

interface Statistics extends Counts, Rules {
    @MochiQuery("from o in orders select max(o.cents) + bonus")
    Long extreme(List<Order> orders);
}
