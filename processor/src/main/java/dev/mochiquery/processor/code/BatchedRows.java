package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The batches of the runtime's {@code Selection}, among its rows at some positions. The loop's variable is the runtime's
 * {@code Batches}.
 *
 * @param stages turns the selection's own batches into those that are wanted
 */
public record BatchedRows(Code selection, Source.Count positions, TypeName type, UnaryOperator<Code> stages)
        implements Source {
    public BatchedRows at(Source.Count others) {
        return new BatchedRows(selection, others, type, stages);
    }

    @Override
    public Loop loop(Block block) {
        Block body = block.child();
        Local batch = body.name(type, "batch");
        Code batches = stages.apply(selection.invoke("batches", positions.from(), positions.to()));
        block.loop(Code.of("for ($T $L = $L;$W$L.next(); )", type, batch, batches, batch), body);
        return new Loop(body, batch.code());
    }

    @Override
    public Optional<Loop> resumable(Block block, Block state) {
        return Optional.empty();
    }
}
