package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline to its end, there and then, with its state in locals. */
final class LoopDriver implements Driver {
    private Block start;
    private @Nullable Block outermost;

    LoopDriver(Block block) {
        start = block;
    }

    @Override
    public Block start() {
        return start;
    }

    @Override
    public Code state(TypeName type, String hint, Code initial) {
        return start.declare(type, hint, initial);
    }

    @Override
    public Code closing(TypeName type, String hint, Code resource) {
        Source.Loop open = start.closing(type, hint, resource);
        start = open.body();
        return open.item();
    }

    @Override
    public void onlyIf(Condition condition) {
        start = start.when(condition);
    }

    @Override
    public Source.Loop loop(Block block, Source source) {
        Source.Loop loop = source.loop(block);
        if (outermost == null) {
            outermost = loop.body();
        }
        return loop;
    }

    @Override
    public void stop(Block block) {
        block.breakOutOf(Objects.requireNonNull(outermost));
    }
}
