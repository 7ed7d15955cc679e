package golden;

import dev.mochiquery.MochiQuery;
import java.util.List;

interface Analytic {
    record Tick(String symbol, long time, double price) {}

    record Trend(int number, double change, double mean, double high) {}

    @MochiQuery("""
            from t in ticks
            select {
                number: row_number() over (partition by t.symbol order by t.time),
                change: t.price - lag(t.price, 1, t.price) over (partition by t.symbol order by t.time),
                mean: avg(t.price) over (partition by t.symbol order by t.time rows between n preceding and current row),
                high: max(t.price) over (partition by t.symbol),
            }
            """)
    List<Trend> trends(List<Tick> ticks, int n);
}
