package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.benchmarks.data.Fact;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the peers keep for each group. */
final class Accumulator {
    private @Nullable Fact first;
    private long count;
    private long sum;

    /** For libraries whose maps are unordered: the list keeps first-occurrence order at little cost. */
    static Accumulator appendedTo(List<Accumulator> order) {
        Accumulator created = new Accumulator();
        order.add(created);
        return created;
    }

    Accumulator add(Fact f) {
        if (count++ == 0) {
            first = f;
        }
        sum += f.amount();
        return this;
    }

    Fact first() {
        return Objects.requireNonNull(first);
    }

    long count() {
        return count;
    }

    long sum() {
        return sum;
    }
}
