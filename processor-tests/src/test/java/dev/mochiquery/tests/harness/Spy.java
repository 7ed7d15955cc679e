package dev.mochiquery.tests.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Java for a query to call, which shows how often and in which order it was called. */
public final class Spy {
    private final List<Long> seen = new ArrayList<>();

    private Spy() {}

    /** The query's result, and then what the spy saw. */
    public static String on(Function<Spy, Object> query) {
        Spy spy = new Spy();
        return Values.print(query.apply(spy)) + " saw " + spy.seen;
    }

    public long see(long value) {
        seen.add(value);
        return value;
    }
}
