package dev.mochiquery.sample;

import dev.mochiquery.MochiQuery;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** Many questions about the same orders, which are copied into columns once. */
public interface Ledger {
    record Quarter(LocalDate start, long cents) {}

    @MochiQuery("""
        from o in orders
        where o.status == 'DELIVERED' && o.day >= start && o.day < end
        select sum(o.cents)
        """)
    long delivered(OrderTable orders, LocalDate start, LocalDate end);

    static String quarters(List<Order> orders, int year) {
        OrderTable table = OrderTable.of(orders);
        Ledger ledger = new LedgerImpl();
        List<Quarter> quarters = Stream.of(1, 4, 7, 10)
                .map(month -> LocalDate.of(year, month, 1))
                .map(start -> new Quarter(start, ledger.delivered(table, start, start.plusMonths(3))))
                .toList();
        Table<Quarter> layout =
                new Table<>(List.of(Table.text("From", Quarter::start), Table.money("Sales", Quarter::cents)));
        return "Delivered in each quarter of " + year + "\n\n" + layout.render(quarters);
    }
}
