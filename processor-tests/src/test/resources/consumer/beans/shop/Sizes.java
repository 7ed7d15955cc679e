package shop;

import dev.mochiquery.MochiQueries;
import dev.mochiquery.MochiQuery;
import java.util.List;

@MochiQueries
public interface Sizes<T> {
    @MochiQuery("count(items)")
    long size(List<T> items);
}
