package shop;

import dev.mochiquery.MochiQueries;
import dev.mochiquery.MochiQuery;
import java.util.List;

@MochiQueries
public interface Totals {
    @MochiQuery("from n in numbers select sum(n)")
    long total(List<Integer> numbers);
}
