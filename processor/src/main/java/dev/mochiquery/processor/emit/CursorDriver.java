package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline a source row at a time, in a class whose fields hold its state between rows. */
final class CursorDriver implements Driver {
    private final Block method;
    private final Block fields;
    private final Block advance;
    private Block start;
    private boolean hasLoop;

    /** The body of the loop that pauses between rows. Without one, all rows come at the first request. */
    private @Nullable Block outermost;

    CursorDriver(Block method) {
        this.method = method;
        fields = method.classBody();
        advance = fields.functionBody(TypeName.BOOLEAN);
        start = advance;
    }

    @Override
    public Block start() {
        return start;
    }

    @Override
    public Code state(TypeName type, String hint, Code initial) {
        return fields.declare(type, hint, initial);
    }

    @Override
    public Code closing(TypeName type, String hint, Code resource) {
        return fields.declareForEffect(type, hint, Code.of("closing($L)", resource));
    }

    @Override
    public boolean runsToEnd() {
        return false;
    }

    @Override
    public void onlyIf(Condition condition) {
        start = start.when(condition);
    }

    @Override
    public Source.Loop loop(Block block, Source source) {
        Optional<Source.Loop> resumable = hasLoop ? Optional.empty() : source.resumable(block, fields);
        hasLoop = true;
        resumable.ifPresent(loop -> outermost = loop.body());
        return resumable.orElseGet(() -> source.loop(block));
    }

    @Override
    public void stop(Block block) {
        block.jump("return false");
    }

    /** Closes the class, and makes the method return an instance of it. */
    void finish(TypeName cursorType) {
        if (outermost != null) {
            outermost.when(Condition.of(Code.of("isWaitedFor()"))).jump("return true");
        }
        advance.jump("return false");
        fields.nest(Code.of("\n@$T\nprotected boolean advance()", Override.class), advance, "");
        method.nest(Code.of("return new $T()", cursorType), fields, ";");
    }
}
