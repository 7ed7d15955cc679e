package shop;

import java.util.Collections;
import java.util.List;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Customer ada = new Customer("Ada", new Address("London"));
        Customer bo = new Customer("Bo", new Address("Oslo"));
        List<Order> orders = List.of(new Order(1, ada, 120), new Order(2, bo, 250), new Order(3, ada, 340));

        Shop shop = new ShopImpl();
        System.out.println("cities=" + shop.cities(orders));
        System.out.println("large=" + shop.large(orders));
        System.out.println("rounded=" + shop.rounded(orders));
        System.out.println("taxed=" + shop.taxed(orders));
        System.out.println("tier=" + shop.tier(ada));
        System.out.println("overLimit=" + shop.overLimit(orders));
        System.out.println("parallelTotal=" + shop.parallelTotal(Collections.nCopies(200_000, orders.get(0))));

        Reports reports = new ReportsImpl();
        System.out.println("spend=" + reports.spend(orders));
        System.out.println("fee=" + reports.spend(orders).get(0).fee());
        System.out.println("discount=" + reports.discount());

        Statistics statistics = new StatisticsImpl();
        System.out.println("inherited=" + statistics.above(List.of(120, 250, 340), 100));
        System.out.println("own=" + statistics.extreme(orders));

        ItemTable items = ItemTable.of(List.of(new Item("tea", null, 2), new Item("jam", null, 5)));
        System.out.println("units=" + new StockImpl().units(items, "jam"));
    }
}
