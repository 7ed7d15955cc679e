package shop.counts;

import dev.mochiquery.MochiQuery;
import java.util.List;

public interface Counts {
    @MochiQuery(Hidden.ABOVE)
    long above(List<Integer> numbers, int least);
}
