package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.Gather;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes the step that holds the rows of parallel chunks, or only their distinct ones, and gives them out in order. */
final class GatheredRows {
    private final Gather gather;
    private final Stage stage;
    private final Store store;
    private final Cargo cargo;

    /** Null unless the rows are to be distinct. */
    private final @Nullable Seen seen;

    /** {@code firsts} has the keys, unless the table can give them back. */
    private record Seen(Term key, KeyTable table, @Nullable Holder firsts) {}

    GatheredRows(Gather gather, Stage stage) {
        this.gather = gather;
        this.stage = stage;
        Term key = gather.key();
        RowCount count = stage.input().count();
        Code capacity = key != null ? count.keyCapacity() : gather.wanted() != null ? RowCount.SMALL : count.capacity();
        store = new Store(stage.prologue(), "gathered", key == null ? "gathered" : "distinct", capacity);
        seen = key == null ? null : seen(key);
        cargo = new Cargo(stage.emitter(), store, stage.steps());
    }

    private Seen seen(Term key) {
        KeyTable table = new KeyTable(stage.prologue(), key.type(), "seen", store::table, store.capacity());
        Representation representation = stage.prologue().unit().representation();
        return new Seen(key, table, table.holdsKeys() ? null : new Holder(representation, store, key.type(), "key"));
    }

    Pipeline open() {
        Code wanted = gather.wanted() == null ? null : stage.endOf(gather.wanted());
        Code failure =
                gather.defersFailure() ? store.state().variable(ClassName.get(Throwable.class), "failure") : null;
        store.fill("gather", body -> {
            ChunkedRun run = seen == null
                    ? ChunkedRun.ofRows(stage.emitter(), body, store)
                    : ChunkedRun.ofKeys(stage.emitter(), body, store, store.size());
            if (wanted != null) {
                run.until(store.size(), wanted);
            }
            if (failure != null) {
                run.keepingFailureIn(failure);
            }
            run.write("gather", driver -> fill(driver, wanted), this::merge);
        });
        return Pipeline.of(RowCount.exactly(store.size()), (driver, consumer) -> {
            Source.Loop loop = failure == null
                    ? driver.loop(driver.start(), new Source.Count(store.size(), "row"))
                    : loopUpToFailure(driver, failure);
            consumer.accept(loop.body(), stage.outer().with(cargo.at(loop.body(), loop.item())));
        });
    }

    /** The failure is one more row, so that later steps may end or fail before they get to it. */
    private Source.Loop loopUpToFailure(Driver driver, Code failure) {
        Code count = store.size().binary("+", Condition.notNull(failure).choose(Code.of("1"), Code.of("0")));
        Source.Loop loop = driver.loop(driver.start(), new Source.Count(count, "row"));
        loop.body().require(Condition.compare(loop.item(), "<", store.size()), Code.call(CHECKS, "rethrow", failure));
        return loop;
    }

    private void fill(Driver driver, @Nullable Code wanted) {
        stage.input().run(driver, (block, row) -> {
            if (seen != null) {
                keepIfNew(seen, block, row);
                return;
            }
            cargo.keep(row, block, block.declareForEffect(TypeName.INT, "row", store.add()));
            if (wanted != null) {
                driver.stop(block.when(Condition.compare(store.size(), ">=", wanted)));
            }
        });
    }

    private void keepIfNew(Seen keys, Block block, Row row) {
        Value key = stage.emitter().repeatable(keys.key(), row, block, "key");
        Block isNew = keys.table().whenNew(block, key);
        Code number = isNew.declareForEffect(TypeName.INT, "row", store.add());
        if (keys.firsts() != null) {
            keys.firsts().set(isNew, number, key);
        }
        cargo.keep(row, isNew, number);
    }

    private void merge(Block block, UnaryOperator<Code> inLater) {
        Source.Loop loop = store.loopOverLater(block, inLater);
        Block kept = loop.body();
        if (seen != null) {
            Value key = seen.firsts() == null
                    ? seen.table().key(kept, loop.item(), inLater)
                    : seen.firsts().get(Cells.State.at(loop.item()).through(inLater));
            kept = seen.table().whenNew(kept, key);
        }
        store.addCopy(kept, loop.item(), inLater);
    }
}
