package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Runs a query on each window of its inputs, and gives the rows of them all, window by window.
 *
 * @param pane the variable for the runtime's {@code Pane}, which has the window's start and end
 * @param query a list, or one value for each window
 * @param type a stream if the inputs are
 */
public record PerWindow(List<WindowInput> inputs, Variable pane, Term query, boolean givesRows, Type type)
        implements Term {
    public static PerWindow of(List<WindowInput> inputs, Variable pane, Term query, boolean givesRows) {
        Type row = Type.of((givesRows ? query.type().element() : query.type()).shape());
        boolean isStream = inputs.stream().anyMatch(input -> StreamTerms.isStream(input.list()));
        return new PerWindow(inputs, pane, query, givesRows, isStream ? Type.streamOf(row) : Type.listOf(row));
    }

    public PerWindow with(List<WindowInput> otherInputs, Term otherQuery) {
        return new PerWindow(otherInputs, pane, otherQuery, givesRows, type);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return with(Terms.each(inputs, input -> input.map(change)), change.apply(query));
    }

    @Override
    public List<Variable> binds() {
        List<Variable> all = new ArrayList<>(List.of(pane));
        inputs.forEach(input -> all.addAll(List.of(input.rows(), input.event())));
        return all;
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
