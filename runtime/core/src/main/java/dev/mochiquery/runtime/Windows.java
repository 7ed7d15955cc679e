package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Windows over lists. Rows may come in any order, so none is ever late. */
public final class Windows {
    private Windows() {}

    public static <I> WindowSource<Iterable<?>> input(Iterable<? extends I> rows, Windowing<I> how) {
        if (how.isByArrival()) {
            throw new MochiQueryException(
                    how.site, "the rows of a list have no arrival time. Give their time with 'by'");
        }
        return new WindowSource<>(rows, how);
    }

    /** Runs the query on each window in which some input has a row, in the order of the windows. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <O> List<O> of(Function<Pane, Operator<Void, O>> query, WindowSource<Iterable<?>>... inputs) {
        List<O> result = new ResultList<>();
        OpenWindows<O> windows = new OpenWindows<>(
                Arrays.stream(inputs).map(WindowSource::how).toList(),
                pane -> WindowQuery.buffered(pane, inputs.length, query),
                window -> window.finish(result::add));
        for (int input = 0; input < inputs.length; input++) {
            for (Object row : inputs[input].source()) {
                windows.addInAnyOrder(input, row);
            }
            windows.complete(input);
        }
        return result;
    }
}
