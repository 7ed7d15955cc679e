package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Run;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is computed where it is first needed, and then kept. It is kept in an object, because that place may be
 * in another method than the {@code let}.
 */
final class LazyLet {
    private final Emitter emitter;
    private final Term.Let let;
    private final Row row;
    private final StateClass state;
    private final Code isReady;
    private final Code failure;
    private final Block scope;

    /** Whether the chunks or the events of a parallel query may need it at the same time. */
    private final boolean isShared;

    private @Nullable Holder kept;
    private Code computation = Code.NULL;

    LazyLet(Emitter emitter, Term.Let let, Row row, Block block) {
        this.emitter = emitter;
        this.let = let;
        this.row = row;
        scope = block;
        String name = Names.compound("lazy", let.variable().name());
        state = new StateClass(block, name, name);
        isShared = Split.isIn(let.body()) || Run.isParallelIn(let.body());
        isReady = isShared
                ? state.outside(state.field(TypeName.BOOLEAN, "isReady", null, Modifier.VOLATILE))
                : state.variable(TypeName.BOOLEAN, "isReady");
        failure = isShared ? state.variable(ClassName.get(Throwable.class), "failure") : Code.NULL;
        block.declare(state.local(), state.creation());
    }

    /** An index is probed in one place only. */
    Row bind() {
        Variable variable = let.variable();
        return let.value() instanceof Index index
                ? row.withIndex(variable, (block, needed) -> index(index, block, needed))
                : row.with(Map.of(new Path(variable, null), this::value));
    }

    private BuiltIndex index(Index index, Block block, Condition needed) {
        Block first = firstTime(block.when(needed));
        BuiltIndex built = BuiltIndex.build(emitter, index, row, first, true);
        if (isShared) {
            built.freeze(first);
        }
        Local local = built.local();
        Code field = state.variable(local.type(), "index");
        first.add("$L = $L", field, local);
        first.add("$L = true", isReady);
        block.redeclare(local, field);
        return built;
    }

    private Value value(Block block) {
        if (kept == null) {
            Cells fields = Cells.single((type, hint, initial) -> state.variable(type, hint));
            kept = new Holder(
                    block.unit().representation(), fields, let.variable().type(), "value");
            Block method = scope.child();
            kept.set(method, Cells.ONLY_ROW, emitter.value(let.value(), row, method));
            method.add("$L = true", isReady);
            computation = block.unit()
                    .extract(Names.compound("compute", let.variable().name()), TypeName.VOID, method);
        }
        firstTime(block).add(computation);
        return kept.get(Cells.ONLY_ROW);
    }

    private Block firstTime(Block block) {
        Block first = block.when(Condition.of(isReady).not());
        if (!isShared) {
            return first;
        }
        Block locked = first.child();
        first.nest(Code.of("synchronized ($L)", state.local()), locked, "");
        // A block would leave out the second test, as it knows nothing of other threads.
        Block stillFirst = locked.child();
        locked.nest(Code.of("if (!$L)", isReady), stillFirst, "");
        // The other chunks get the same failure, without running it again.
        stillFirst
                .when(Condition.notNull(failure))
                .jump("throw $L", Code.call(RuntimeClass.CHECKS, "rethrow", failure));
        List<Block> attempt = new ArrayList<>();
        stillFirst.tryCatch(attempt::add, ClassName.get(Throwable.class), (recovery, caught) -> {
            recovery.add("$L = $L", failure, caught);
            recovery.jump("throw $L", caught);
        });
        return attempt.get(0);
    }
}
