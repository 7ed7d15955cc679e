package shop;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiRow;
import java.util.List;

public interface Reports {
    @MochiRow
    @MochiQuery("from o in orders group by o.customer.name into g select { name: g.key, cents: sum(o.cents), "
            + RowTexts.FEE + ", note: if count(g) == 1 then 'once' else none }")
    List<Spend> spend(List<Order> orders);

    @MochiQuery("Discounts.PERCENT")
    long discount();
}
