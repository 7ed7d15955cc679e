package shop;

import dev.mochiquery.MochiQueries;
import dev.mochiquery.MochiQuery;
import dev.mochiquery.Rows;
import java.util.List;
import shop.money.Rounding;

@MochiQueries(imports = Rounding.class)
public interface Shop {
    @MochiQuery("from o in orders select o.customer.address.city")
    List<String> cities(List<Order> orders);

    @MochiQuery(Texts.LARGE)
    List<Long> large(List<Order> orders);

    @MochiQuery("from o in orders select Rounding.down(o.cents)")
    List<Object> rounded(List<Order> orders);

    @MochiQuery("from o in orders select Tax.gross(o.cents)")
    List<Object> taxed(List<Order> orders);

    @SuppressWarnings("mochi:unused-parameter")
    @MochiQuery("Tier.GOLD")
    Object tier(Customer customer);

    @MochiQuery("from o in orders where o.cents > Limits.CENTS select o.id")
    List<Long> overLimit(List<Order> orders);

    @MochiQuery("from o in orders select sum(o.cents) @parallel")
    long parallelTotal(@Rows(200_000) List<Order> orders);
}
