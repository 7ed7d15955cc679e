package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Container;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** The numbers of the rows that pass, among those of the runtime's {@code Selection} at some positions. */
public record BatchedRows(Code selection, Source.Count positions) implements Source {
    public BatchedRows(Code selection, String hint) {
        this(selection, new Source.Count(selection.invoke("candidates"), hint));
    }

    @Override
    public Loop loop(Block block) {
        Block batch = block.child();
        Local batches = batch.name(RuntimeClass.SELECTION.nestedClass("Batches"), "batch");
        block.loop(
                Code.of(
                        "for ($T $L = $L; $L.next(); )",
                        batches.type(),
                        batches,
                        selection.invoke("batches", positions.from(), positions.to()),
                        batches),
                batch);
        Code count = batch.declare(TypeName.INT, "count", batches.code().invoke("count"));
        Loop index = new Source.Count(count, "i").loop(batch);
        Code row = index.body()
                .declare(TypeName.INT, positions.hint(), batches.code().invoke("row", index.item()));
        return new Loop(index.body(), row, batch);
    }

    @Override
    public Optional<Loop> resumable(Block block, Block state) {
        Source.Each numbers = new Source.Each(
                new Value.Scalar(selection.invoke("rowNumbers"), ClassName.get(PrimitiveIterator.OfInt.class)),
                Container.Kind.ITERATOR,
                TypeName.INT,
                positions.hint());
        return numbers.resumable(block, state);
    }
}
