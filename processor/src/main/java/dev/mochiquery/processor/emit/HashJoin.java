package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.JOIN_INDEX;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a join: the method that indexes one side, and the loop over each row's matches. */
final class HashJoin {
    /** {@code keys} is null if the join has none, and every row is a candidate. */
    record Built(
            Index plan, Store store, Cargo cargo, @Nullable Lookup keys) {}

    record Lookup(KeyTable table, Code rows) {}

    private HashJoin() {}

    static Built build(Emitter emitter, Index index, Row outer, Block prologue) {
        Pipeline input = emitter.pipelines.open(index.steps(), outer, prologue);
        Store store = new Store(
                prologue, index.name(), localName(index), input.count().capacity());
        Lookup keys = index.keys().isEmpty()
                ? null
                : new Lookup(
                        new KeyTable(prologue, keyType(index), "keys", store::table, store.capacity()),
                        store.table(JOIN_INDEX, "rows", Code.of("new $T()", JOIN_INDEX)));
        Cargo cargo = new Cargo(emitter, store, List.of(index));
        store.fill(
                Names.compound("index", index.name()),
                body -> input.run(new LoopDriver(body), (block, row) -> {
                    Block kept = block;
                    if (keys != null) {
                        List<Value> values =
                                Terms.each(index.keys(), key -> emitter.repeatable(key.value(), row, block, "key"));
                        kept = block.when(canMatch(index, values));
                        kept.add(keys.rows().invoke("add", keys.table().add(kept, key(index, values))));
                    }
                    cargo.keep(row, kept, kept.declareForEffect(TypeName.INT, "row", store.add()));
                }));
        return new Built(index, store, cargo, keys);
    }

    private static String localName(Index index) {
        String key = index.keys().size() == 1 ? Terms.hint(index.keys().get(0).value(), "key") : "key";
        return Names.compound(index.name(), index.keys().isEmpty() ? "held" : Names.compound("by", key));
    }

    static Pipeline probe(Probe probe, Stage stage) {
        Emitter emitter = stage.emitter();
        return Pipeline.of(
                stage.input().count().orMore(),
                (driver, consumer) -> stage.input().run(driver, (outer, row) -> {
                    Block block = emitter.conditions.when(probe.guard(), row, outer);
                    Built index = probe.index() instanceof Index dependent
                            ? build(emitter, dependent, row, block)
                            : row.index(((Term.Ref) probe.index()).variable(), block);
                    Source matches = new Source.Count(index.store().size(), "match");
                    Lookup keys = index.keys();
                    if (keys != null) {
                        // As written, a key is computed only for a pair of rows, so with nothing to pair it cannot
                        // fail.
                        boolean canFail = probe.keys().stream().anyMatch(Terms::canFail);
                        Block paired = canFail
                                ? block.when(Condition.compare(index.store().size(), ">", Code.of("0")))
                                : block;
                        List<Value> values =
                                Terms.each(probe.keys(), key -> emitter.repeatable(key, row, paired, "key"));
                        block = paired.when(canMatch(index.plan(), values));
                        Code first = block.declare(
                                TypeName.INT,
                                "first",
                                keys.rows().invoke("first", keys.table().find(block, key(index.plan(), values))));
                        matches = new Source.Chain(first, match -> keys.rows().invoke("next", match), "match");
                    }
                    Source.Loop loop = driver.loop(block, matches);
                    Row pair = row.with(index.cargo().at(loop.body(), loop.item()));
                    consumer.accept(emitter.conditions.when(probe.residual(), pair, loop.body()), pair);
                }));
    }

    private static Condition canMatch(Index index, List<Value> values) {
        List<Condition> parts = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (index.keys().get(i).comparison() == Comparison.MATCHES) {
                parts.add(Comparison.isComplete(values.get(i)));
            }
        }
        return Condition.all(parts);
    }

    /** Several keys are one record. */
    private static Type keyType(Index index) {
        List<Shape.Field> fields = new ArrayList<>();
        for (Index.Key key : index.keys()) {
            Type type = key.comparison() == Comparison.MATCHES ? Comparison.completed(key.type()) : key.type();
            fields.add(new Shape.Field(fieldName(index, fields.size()), type));
        }
        return Type.of(new Shape.Fields(fields));
    }

    private static Value key(Index index, List<Value> values) {
        Map<String, Value> fields = new LinkedHashMap<>();
        values.forEach(value -> fields.put(fieldName(index, fields.size()), value));
        return new Value.Struct(fields, Condition.TRUE);
    }

    private static String fieldName(Index index, int position) {
        return Terms.hint(index.keys().get(position).value(), "key") + "_".repeat(position);
    }
}
