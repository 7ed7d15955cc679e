package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Semi-join reduction: the inputs of a query drop the rows whose keys the others lack, from the smallest input to the
 * largest, and back when a large one shrinks. It needs no statistics, because it tries each filter on a sample first.
 *
 * <p>It only ever drops rows that the query would drop anyway, so it is free to stop anywhere.
 */
public final class Reduction {
    /** If all the inputs are smaller than this, there is too little to gain. Tests lower it. */
    public static final int MIN_ROWS = Integer.getInteger("dev.mochiquery.reduction.minRows", 4096);

    public static final Reduction NONE = new Reduction();

    /** Beside work on this many times as many rows, a pass over an input hardly counts. */
    private static final int MUCH_LARGER = 8;

    private final List<ReductionInput<?>> inputs = new ArrayList<>();

    public Reduction() {}

    /** An input whose rows the query reads one by one. Null stands for rows that could not be computed. */
    public <T> ReductionInput<T> streamed(@Nullable Collection<? extends T> rows, boolean hasFilter) {
        return add(new ReductionInput<>(rows, true, hasFilter));
    }

    /** An input whose rows the query holds in an index, which costs several times as much. */
    public <T> ReductionInput<T> held(@Nullable Collection<? extends T> rows, boolean hasFilter) {
        return add(new ReductionInput<>(rows, false, hasFilter));
    }

    private <T> ReductionInput<T> add(ReductionInput<T> input) {
        inputs.add(input);
        return input;
    }

    /** What is left of the input with this number, in order. */
    @SuppressWarnings("unchecked") // It is some of the original's rows, and is only read.
    public <T> Collection<T> rest(int input, @Nullable Collection<? extends T> original) {
        if (original == null) {
            return List.of();
        }
        return (Collection<T>) (this == NONE ? original : inputs.get(input).rest());
    }

    /** What is left of a list is a list. */
    public <T> List<T> rest(int input, @Nullable List<? extends T> original) {
        return (List<T>) this.<T>rest(input, (Collection<? extends T>) original);
    }

    public Reduction run() {
        ReductionInput<?> next;
        while ((next = smallest(this::isDue)) != null || (next = smallest(this::mayShowDeadEnds)) != null) {
            attempt(next);
        }
        return this;
    }

    private @Nullable ReductionInput<?> smallest(Predicate<ReductionInput<?>> test) {
        ReductionInput<?> smallest = null;
        for (ReductionInput<?> input : inputs) {
            if (!input.hasFailed && (smallest == null || input.size() < smallest.size()) && test.test(input)) {
                smallest = input;
            }
        }
        return smallest;
    }

    private boolean isDue(ReductionInput<?> input) {
        return hasNewsFor(input) || keysAreCheap(input);
    }

    private static boolean hasNewsFor(ReductionInput<?> input) {
        return input.hasNewFilter || input.keys.stream().anyMatch(key -> newestLink(key) != null);
    }

    /** Whether its keys are worth having just because an input that they filter is much larger. */
    private static boolean keysAreCheap(ReductionInput<?> input) {
        return hasHeldFollower(input, (long) MUCH_LARGER * input.size());
    }

    /** In a chain of joins, rows that multiply at one may all end at the next. */
    private boolean mayShowDeadEnds(ReductionInput<?> input) {
        return inputs.size() > 2 && !input.isStreamed && hasHeldFollower(input, input.size() / 2);
    }

    private static boolean hasHeldFollower(ReductionInput<?> input, long minRows) {
        return !input.isScanned
                && input.keys.stream()
                        .flatMap(key -> key.followers.stream())
                        .anyMatch(follower -> !follower.isStreamed && follower.size() >= minRows);
    }

    /** The link from the smallest input that has shrunk since it was last tried. */
    private static ReductionKey.@Nullable Link newestLink(ReductionKey key) {
        return key.links.stream()
                .filter(link -> link.from.input.isScanned && link.from.input.size() < link.triedAt)
                .filter(link -> link.from.input.size() <= (long) MUCH_LARGER * key.input.size())
                .min(Comparator.comparingInt(link -> link.from.input.size()))
                .orElse(null);
    }

    private void attempt(ReductionInput<?> input) {
        boolean needsKeys = !hasNewsFor(input) || keysAreCheap(input);
        input.hasNewFilter = false;
        for (ReductionKey key : input.keys) {
            ReductionKey.Link link = newestLink(key);
            key.allowOnly(link == null ? null : link.from);
            if (link != null) {
                link.triedAt = link.from.input.size();
            }
        }
        int estimate = input.estimate();
        if (!input.hasFailed && (needsKeys || pays(input, estimate))) {
            input.reduce(estimate);
        }
    }

    /** Dropping half of an index pays. Rows that are only streamed must be few, or able to shrink an index in turn. */
    private boolean pays(ReductionInput<?> input, int estimate) {
        return estimate < input.size() / 2
                && (!input.isStreamed
                        || estimate < input.size() / MUCH_LARGER
                        || inputs.stream().anyMatch(other -> !other.isStreamed && other.size() > estimate));
    }
}
