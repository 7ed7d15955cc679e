package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a grouping: a key table that numbers the groups, and an array for each accumulator. */
final class GroupBy {
    private final Step.Group group;
    private final Stage stage;
    private final Store store;
    private final Term key;
    private final KeyTable table;
    private final Accumulation accumulation;

    /** The first of each group's equal keys, where the table cannot give it back. */
    private final Map<Variable, Holder> firstKeys = new LinkedHashMap<>();

    GroupBy(Step.Group group, Stage stage) {
        this.group = group;
        this.stage = stage;
        Block prologue = stage.prologue();
        store = new Store(
                prologue, "groups", group.name(), stage.input().count().keyCapacity());
        key = keyOf(group.keys());
        table = new KeyTable(prologue, key.type(), "keys", store::table, store.capacity());
        if (group.keys().size() > 1 || !table.holdsKeys()) {
            for (Step.Bind each : group.keys()) {
                Variable variable = each.variable();
                firstKeys.put(
                        variable,
                        new Holder(prologue.unit().representation(), store, variable.type(), variable.name()));
            }
        }
        accumulation = new Accumulation(
                stage.emitter(),
                group.aggregations(),
                store,
                prologue,
                stage.input().count());
    }

    private static Term keyOf(List<Step.Bind> keys) {
        List<Term.RecordOf.Entry> entries = new ArrayList<>();
        keys.forEach(each -> entries.add(new Term.RecordOf.Entry(
                each.variable().name() + "_".repeat(entries.size()), new Term.Ref(each.variable()))));
        return entries.size() == 1 ? entries.get(0).value() : new Term.RecordOf(entries);
    }

    Pipeline open() {
        store.fill("group", body -> stage.drain(body, this::add));
        return Pipeline.of(RowCount.exactly(store.size()), (driver, consumer) -> {
            Source.Loop loop = driver.loop(driver.start(), new Source.Count(store.size(), "group"));
            Map<Path, Binding> bindings = new HashMap<>(accumulation.results(loop.item()));
            for (Step.Bind each : group.keys()) {
                Holder first = firstKeys.get(each.variable());
                bindings.put(
                        new Path(each.variable(), null),
                        new Binding.Stored(
                                loop.item(), first == null ? table::key : (block, number) -> first.get(number)));
            }
            consumer.accept(loop.body(), stage.outer().with(bindings));
        });
    }

    private void add(Block block, Row input) {
        Emitter emitter = stage.emitter();
        Row row = input;
        for (Step.Bind each : group.keys()) {
            row = row.with(
                    each.variable(),
                    emitter.repeatable(
                            each.value(), input, block, each.variable().name()));
        }
        Code number = block.declare(TypeName.INT, "group", table.add(block, emitter.value(key, row, block)));
        Block isNew = block.when(Condition.compare(number, "==", store.size()));
        isNew.add(store.add());
        for (Map.Entry<Variable, Holder> first : firstKeys.entrySet()) {
            first.getValue().set(isNew, number, emitter.value(new Term.Ref(first.getKey()), row, isNew));
        }
        accumulation.add(block, row, number);
    }
}
