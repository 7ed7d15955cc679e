package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Semi-join reduction: the inputs of a query drop the rows whose keys the others lack. It only ever drops rows that the
 * query would drop anyway, so it is free to stop anywhere.
 */
public final class Reduction {
    static final String MIN_ROWS_PROPERTY = "dev.mochiquery.reduction.minRows";

    /** If all the inputs are smaller than this, there is too little to gain. Tests lower it. */
    public static final int MIN_ROWS = Integer.getInteger(MIN_ROWS_PROPERTY, 4096);

    public static final Reduction NONE = new Reduction();

    private final List<ReductionInput<?>> inputs = new ArrayList<>();
    private final List<ReductionInput<?>> known = new ArrayList<>();
    private final List<Collection<?>> rests = new ArrayList<>();

    public Reduction() {}

    /** An input whose rows the query reads one by one. Null stands for rows that could not be computed. */
    public <T> ReductionInput<T> streamed(@Nullable Collection<? extends T> rows) {
        return add(rows, ReductionInput.Role.STREAMED);
    }

    /** An input whose rows the query holds in an index, which costs several times as much. */
    public <T> ReductionInput<T> held(@Nullable Collection<? extends T> rows) {
        return add(rows, ReductionInput.Role.HELD);
    }

    /** A table whose rows the query finds through the table's own index. It only filters the others. */
    public <T> ReductionInput<T> probed(Selection<T> rows) {
        return add(rows, ReductionInput.Role.PROBED);
    }

    private <T> ReductionInput<T> add(@Nullable Collection<? extends T> rows, ReductionInput.Role role) {
        ReductionInput<T> input = new ReductionInput<>(rows == null ? List.of() : rows, role);
        inputs.add(input);
        if (rows != null) {
            known.add(input);
        }
        return input;
    }

    /** What is left of the input with this number, in order. */
    @SuppressWarnings("unchecked") // It is some of the original's rows, and is only read.
    public <T> Collection<T> rest(int input, @Nullable Collection<? extends T> original) {
        if (original == null) {
            return List.of();
        }
        return (Collection<T>) (this == NONE ? original : rests.get(input));
    }

    /** What is left of a list is a list. */
    public <T> List<T> rest(int input, @Nullable List<? extends T> original) {
        return (List<T>) this.<T>rest(input, (Collection<? extends T>) original);
    }

    /** And of a selection a selection. */
    public <T> Selection<T> rest(int input, Selection<T> original) {
        return (Selection<T>) this.<T>rest(input, (Collection<? extends T>) original);
    }

    public Reduction run() {
        return run(false);
    }

    /** It splits only tables among the threads. */
    public Reduction runInParallel() {
        return run(true);
    }

    private Reduction run(boolean inParallel) {
        new ReductionSchedule(known, inParallel).run();
        inputs.forEach(input -> rests.add(input.rest()));
        inputs.clear();
        known.clear();
        return this;
    }
}
