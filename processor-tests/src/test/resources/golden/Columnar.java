package golden;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiTable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

interface Columnar {
    @MochiTable(index = "id")
    record Sale(long id, String region, LocalDate day, Integer items, BigDecimal price) {}

    @MochiTable(index = "name")
    record Region(String name, int opened, int closed) {}

    record Total(String region, BigDecimal revenue) {}

    @MochiQuery("""
            from s in sales
            where s.day >= start && s.region like 'w%'
            group by s.region into g
            select {region: g.key, revenue: sum(s.price * s.items)}
            """)
    List<Total> totals(SaleTable sales, LocalDate start);

    @MochiQuery("from s in sales left join r in regions on r.name == s.region && r.opened != r.closed select r.opened")
    List<Integer> openings(SaleTable sales, RegionTable regions);
}
