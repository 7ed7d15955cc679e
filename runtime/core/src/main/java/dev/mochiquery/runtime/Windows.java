package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Windows over lists. Rows may come in any order, so none is ever late. */
public final class Windows {
    private Windows() {}

    /** Rows, and how they are cut. */
    public static final class Input {
        private final Iterable<?> rows;
        private final Windowing<?> how;

        private Input(Iterable<?> rows, Windowing<?> how) {
            this.rows = rows;
            this.how = how;
        }
    }

    public static <I> Input input(Iterable<? extends I> rows, Windowing<I> how) {
        if (how.isByArrival()) {
            throw new MochiQueryException(
                    how.site, "the rows of a list have no arrival time. Give their time with 'by'");
        }
        return new Input(rows, how);
    }

    /** Runs the query on each window in which some input has a row, in the order of the windows. */
    public static <O> List<O> of(Function<Pane, Operator<Void, O>> query, Input... inputs) {
        List<O> result = new ResultList<>();
        OpenWindows<O> windows = new OpenWindows<>(
                Arrays.stream(inputs).map(input -> input.how).toList(),
                pane -> WindowQuery.buffered(pane, inputs.length, query),
                window -> window.finish(result::add));
        for (int input = 0; input < inputs.length; input++) {
            for (Object row : inputs[input].rows) {
                windows.addInAnyOrder(input, row);
            }
            windows.complete(input);
        }
        return result;
    }
}
