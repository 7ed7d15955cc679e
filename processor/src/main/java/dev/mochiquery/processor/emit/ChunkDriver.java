package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.LISTS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.mochiquery.processor.code.BatchedRows;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Container;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline over the rows of its source from one position up to another. */
final class ChunkDriver implements Driver {
    private final Block caller;
    private final Code from;
    private final Code to;
    private final LoopDriver loops;
    private Source.@Nullable Count positions;

    /** {@code caller} is where the source is prepared, once for all chunks. {@code from} and {@code to} are longs. */
    ChunkDriver(Block caller, Block chunk, Code from, Code to) {
        this.caller = caller;
        this.from = from;
        this.to = to;
        loops = new LoopDriver(chunk);
    }

    /** All of the source's positions, as the caller names them. The pipeline must have been run. */
    Source.Count positions() {
        return Objects.requireNonNull(positions);
    }

    @Override
    public Block start() {
        return loops.start();
    }

    @Override
    public Code state(TypeName type, String hint, Code initial) {
        return loops.state(type, hint, initial);
    }

    @Override
    public Code firstPosition() {
        return from;
    }

    @Override
    public Code closing(TypeName type, String hint, Code resource) {
        return loops.closing(type, hint, resource);
    }

    @Override
    public void onlyIf(Condition condition) {
        loops.onlyIf(condition);
    }

    @Override
    public Source.Loop loop(Block block, Source source) {
        if (positions != null) {
            return loops.loop(block, source);
        }
        if (source instanceof BatchedRows rows) {
            return loops.loop(block, rows.at(chunkOf(rows.positions(), block)));
        }
        return source instanceof Source.Each each ? elements(block, each) : numbers(block, (Source.Count) source);
    }

    @Override
    public void stop(Block block) {
        loops.stop(block);
    }

    private Source.Loop numbers(Block block, Source.Count all) {
        return loops.loop(block, chunkOf(all, block));
    }

    private Source.Count chunkOf(Source.Count all, Block block) {
        positions = all;
        Code start = new Scalar(from, TypeName.LONG).as(all.type());
        Code end = block.once(all.type(), "end", new Scalar(to, TypeName.LONG).as(all.type()));
        return new Source.Count(start, end, all.type(), all.hint());
    }

    private Source.Loop elements(Block block, Source.Each each) {
        Scalar given = each.elements();
        Condition isThere = caller.simplify(given.present());
        boolean isArray = each.kind() == Container.Kind.ARRAY;
        Code rows = isArray
                ? caller.once(given.javaType(), "rows", given.orNull(caller))
                : caller.declare(
                        ParameterizedTypeName.get(ClassName.get(List.class), WildcardTypeName.subtypeOf(each.type())),
                        "rows",
                        isThere.choose(Code.call(LISTS, "indexable", given.code()), Code.call(List.class, "of")));
        Code size = isArray ? isThere.choose(rows.dot("length"), Code.of("0")) : rows.invoke("size");
        Source.Loop index = numbers(block, new Source.Count(size, "i"));
        Code element = isArray ? rows.at(index.item()) : rows.invoke("get", index.item());
        return new Source.Loop(index.body(), index.body().declare(each.type(), each.hint(), element));
    }
}
