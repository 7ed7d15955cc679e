package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Holds the rows of a {@link Split}'s chunks, and gives them out in order.
 *
 * @param key if there is one, only the first row for each of its values is kept
 * @param wanted if there is one, later steps read no row after that page
 * @param defersFailure whether a row can fail. That is then raised in the row's place, after the rows before it
 */
public record Gather(@Nullable Term key, Step.@Nullable Page wanted, boolean defersFailure) implements Step {
    @Override
    public Step map(UnaryOperator<Term> change) {
        return new Gather(
                key == null ? null : change.apply(key), wanted == null ? null : wanted.map(change), defersFailure);
    }

    @Override
    public List<Term> setup() {
        return wanted == null ? List.of() : wanted.setup();
    }
}
