package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline a source row at a time, in a class whose fields hold its state between rows. */
final class CursorDriver implements Driver {
    private final Block method;
    private final Block fields;
    private final Block advance;
    private Block start;
    private @Nullable Block outermost;

    CursorDriver(Block method) {
        this.method = method;
        fields = method.classBody();
        advance = fields.child();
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
    public void onlyIf(Condition condition) {
        start = start.when(condition);
    }

    @Override
    public Source.Loop loop(Block block, Source source) {
        if (outermost != null) {
            return source.loop(block);
        }
        Source.Loop loop = source.resumable(block, fields);
        outermost = loop.body();
        return loop;
    }

    @Override
    public void stop(Block block) {
        block.jump("return false");
    }

    /** Closes the class, and makes the method return an instance of it. */
    void finish(TypeName cursorType) {
        Objects.requireNonNull(outermost)
                .when(Condition.of(Code.of("isWaitedFor()")))
                .jump("return true");
        advance.jump("return false");
        fields.nest(Code.of("\n@$T\nprotected boolean advance()", Override.class), advance, "");
        method.nest(Code.of("return new $T()", cursorType), fields, ";");
    }
}
