package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.JavaType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Writes what the chunks of a parallel query end in. */
final class ParallelSinks {
    private final Emitter emitter;
    private final Pipeline pipeline;
    private final Block prologue;

    ParallelSinks(Emitter emitter, Pipeline pipeline, Block prologue) {
        this.emitter = emitter;
        this.pipeline = pipeline;
        this.prologue = prologue;
    }

    /** {@code empty} makes a collection for about so many elements. */
    Code collection(Local result, boolean isSet, UnaryOperator<Code> empty, Pipeline.RowConsumer add) {
        Block method = prologue.child();
        method.redeclare(result, empty.apply(pipeline.count().size()));
        ChunkedRun run = new ChunkedRun(emitter, method, result, empty);
        (isSet ? run.keyed(result.code().invoke("size")) : run)
                .write(
                        "collect",
                        driver -> pipeline.run(driver, add),
                        (block, inLater) -> block.add(result.code().invoke("addAll", inLater.apply(result.code()))));
        method.jump("return $L", result);
        return prologue.declare(result, prologue.unit().extract("collect", result.type(), method));
    }

    Code array(Term select, JavaType element, String name) {
        Store store =
                new Store(prologue, "elements", "elements", pipeline.count().capacity());
        Code array = store.column(element.name(), "values", Scalar.zeroOf(element.name()));
        Pipeline.RowConsumer add = (block, row) -> {
            Code value = emitter.written(select, element, row, block);
            Code at = block.declare(TypeName.INT, "row", store.add());
            block.add("$L = $L", array.at(at), value);
        };
        store.fill(
                "collect",
                body -> ChunkedRun.ofRows(emitter, body, store)
                        .write("collect", driver -> pipeline.run(driver, add), (block, inLater) -> {
                            Source.Loop loop = store.loopOverLater(block, inLater);
                            store.addCopy(loop.body(), loop.item(), inLater);
                        }));
        Code trimmed = Condition.compare(store.size(), "==", array.dot("length"))
                .choose(array, Code.call(Arrays.class, "copyOf", array, store.size()));
        return prologue.declare(ArrayTypeName.of(element.name()), name, trimmed);
    }

    Accumulation fold(List<Aggregation> aggregations, List<Step> steps, Row outer) {
        Totals totals = new Totals(prologue);
        Accumulation accumulation =
                new Accumulation(emitter, aggregations, Cells.single(totals), totals, prologue, pipeline.count());
        accumulation.prepareToMerge(totals, prologue);
        accumulation.useRanges(steps, pipeline.count(), outer, prologue);
        StateClass state = totals.state;
        Pipeline.RowConsumer add = (block, row) -> accumulation.add(block, row, Cells.ONLY_ROW);
        ChunkedRun.Merger merger = (block, inLater) -> totals.update(block, () -> {
            UnaryOperator<Code> inLaterField = code -> inLater.apply(totals.inFields(code));
            accumulation.merge(
                    block, Cells.ONLY_ROW, Cells.State.at(Cells.ONLY_ROW).through(inLaterField));
            accumulation.mergeDistinct(block, inLaterField, group -> Cells.ONLY_ROW);
        });
        state.fill(prologue, "fold", body -> {
            ChunkedRun run = new ChunkedRun(emitter, body, state.local(), unused -> state.creation());
            accumulation.distinctValues().map(totals::inFields).ifPresent(run::keyed);
            run.write("fold", driver -> totals.update(driver.start(), () -> pipeline.run(driver, add)), merger);
        });
        totals.load(prologue);
        return accumulation;
    }

    /** Variables that are fields between calls and locals during one, so that a loop keeps them in registers. */
    private static final class Totals implements Cells.Variables {
        private final Block scope;
        private final StateClass state;
        private final Map<Local, Code> fields = new LinkedHashMap<>();

        Totals(Block scope) {
            this.scope = scope;
            state = new StateClass(scope, "totals", "totals");
        }

        @Override
        public Code declare(TypeName type, String hint, Code initial) {
            Local local = scope.name(type, hint);
            fields.put(
                    local,
                    state.outside(state.field(type, hint, initial.equals(Scalar.zeroOf(type)) ? null : initial)));
            return local.code();
        }

        void load(Block block) {
            fields.forEach(block::redeclare);
        }

        void update(Block block, Runnable change) {
            load(block);
            change.run();
            fields.forEach((local, field) -> block.add("$L = $L", field, local));
        }

        Code inFields(Code code) {
            return code.replacing(fields);
        }
    }
}
