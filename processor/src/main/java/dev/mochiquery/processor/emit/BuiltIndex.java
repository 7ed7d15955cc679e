package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One side of a join, as generated code holds it. */
final class BuiltIndex {
    /** Gets at an index, which need exist only if the condition holds. */
    @FunctionalInterface
    interface Access {
        BuiltIndex get(Block block, Condition needed);
    }

    static final Code MISSING = Code.of("-1");
    private static final Code ONLY_KEY = Code.of("0");

    private final Emitter emitter;
    private final Index plan;
    private final Store store;
    private final boolean isShortLived;
    /** Null without keys, when every row is a candidate. */
    private final @Nullable KeyTable keys;

    private final IndexContents contents;
    /** Null if it holds no rows, but only their aggregates. */
    private final @Nullable Cargo cargo;

    private BuiltIndex(Emitter emitter, Index plan, RowCount count, Block prologue, boolean isShortLived) {
        this.emitter = emitter;
        this.plan = plan;
        this.isShortLived = isShortLived;
        IndexLayout layout = plan.layout();
        Code capacity = layout instanceof IndexLayout.Totals
                ? count.keyCapacity()
                : (admitsMost(plan) ? count : count.orFewer()).capacity();
        store = new Store(prologue, plan.name(), localName(plan), capacity);
        boolean merges = layout instanceof IndexLayout.Chains chains && chains.merges();
        keys = plan.keys().isEmpty()
                ? null
                : new KeyTable(prologue, keyType(), "keys", store::table, store.capacity(), merges);
        if (layout instanceof IndexLayout.Totals totals) {
            contents = new KeyTotals(emitter, totals, store, prologue, count);
            cargo = null;
            return;
        }
        contents = layout instanceof IndexLayout.Ranges ranges
                ? new SortedRows(emitter, ranges, store)
                : new ChainedRows(emitter, plan, (IndexLayout.Chains) layout, store);
        cargo = new Cargo(emitter, store, List.of(plan), plan.binds(), isShortLived);
    }

    /** {@code isShortLived} says that it is built inside a loop, and is out of scope for any later pipeline. */
    static BuiltIndex build(Emitter emitter, Index plan, Row outer, Block prologue, boolean isShortLived) {
        Pipeline input = emitter.pipelines.open(plan.steps(), outer, prologue);
        BuiltIndex index = new BuiltIndex(emitter, plan, input.count(), prologue, isShortLived);
        index.store.fill(Names.compound("index", plan.name()), body -> {
            input.run(new LoopDriver(body), index::add);
            index.contents.finish(body);
        });
        return index;
    }

    /** A probe's index, which is built on the spot unless it has been moved out of the loop. */
    static Access access(Emitter emitter, Probe probe, Row row, boolean isInLoop) {
        return probe.index() instanceof Index plan
                ? (block, needed) -> build(emitter, plan, row, block, isInLoop)
                : row.index(((Term.Ref) probe.index()).variable());
    }

    private void add(Block outer, Row row) {
        Code unmatchable = plan.keepsAll() ? outer.declare(TypeName.INT, "key", MISSING) : null;
        Block admitted = emitter.conditions.when(plan.admits(), row, outer);
        List<Value> values = Terms.each(plan.keys(), key -> emitter.repeatable(key.value(), row, admitted, "key"));
        Block keyed = admitted.when(canMatch(values));
        Code number = keys == null ? ONLY_KEY : keys.add(keyed, key(values));
        if (unmatchable != null) {
            keyed.assign(unmatchable, number);
        }
        Block kept = unmatchable != null ? outer : keyed;
        contents.add(kept, row, unmatchable != null ? unmatchable : number);
        if (cargo != null) {
            cargo.keep(row, kept, kept.declareForEffect(TypeName.INT, "row", store.add()));
        }
    }

    /** A reduction has applied the filter already, if that was worth it. */
    private static boolean admitsMost(Index plan) {
        return plan.admits().equals(Term.TRUE)
                || (plan.steps().get(0) instanceof Step.Scan scan && scan.list() instanceof Reduction.Rest);
    }

    private static String localName(Index index) {
        String key = index.keys().size() == 1 ? Terms.hint(index.keys().get(0).value(), "key") : "key";
        return Names.compound(index.name(), index.keys().isEmpty() ? "held" : Names.compound("by", key));
    }

    Store store() {
        return store;
    }

    private Condition canMatch(List<Value> values) {
        List<Condition> parts = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (plan.keys().get(i).comparison() == Comparison.MATCHES) {
                parts.add(Comparison.isComplete(values.get(i)));
            }
        }
        return Condition.all(parts);
    }

    /** Makes it safe for threads to probe at the same time. */
    void freeze(Block block) {
        if (keys != null) {
            keys.freeze(block);
        }
    }

    IndexContents contents() {
        return contents;
    }

    /** Gives the number of a row's key, or -1, in the block that the row reaches if it can match at all. */
    void withKeyOf(Probe probe, Row row, Block block, BiConsumer<Block, Code> use) {
        if (keys == null) {
            use.accept(block, ONLY_KEY);
            return;
        }
        // As written, a key is computed only for a pair of rows, so with nothing to pair it cannot fail.
        // A subquery may fail in an index or a list that was moved out of it and is built when first needed.
        boolean mayFail = probe.keys().stream()
                .anyMatch(key ->
                        Terms.canFail(key) || Terms.any(key, node -> node instanceof Query || node instanceof Lookup));
        Code held = cargo == null ? keys.size() : store.size();
        Block paired = mayFail ? block.when(Condition.compare(held, ">", Code.of("0"))) : block;
        List<Value> values = Terms.each(probe.keys(), key -> emitter.repeatable(key, row, paired, "key"));
        Block keyed = paired.when(canMatch(values));
        use.accept(keyed, keys.find(keyed, key(values)));
    }

    /** The variables of the row with this number. With {@code mayBeMissing}, they are none if it is negative. */
    Map<Path, Binding> at(Block block, Code row, boolean mayBeMissing) {
        Map<Path, Binding> bindings = Objects.requireNonNull(cargo).at(block, row, mayBeMissing);
        if (isShortLived) {
            bindings.replaceAll((path, stored) -> new Binding.Passing(stored));
        }
        return bindings;
    }

    /** Several keys are one record. */
    private Type keyType() {
        List<Shape.Field> fields = new ArrayList<>();
        for (Index.Key key : plan.keys()) {
            Type type = key.comparison() == Comparison.MATCHES ? Comparison.completed(key.type()) : key.type();
            fields.add(new Shape.Field(fieldName(fields.size()), type));
        }
        return Type.of(new Shape.Fields(fields));
    }

    private Value key(List<Value> values) {
        Map<String, Value> fields = new LinkedHashMap<>();
        values.forEach(value -> fields.put(fieldName(fields.size()), value));
        return new Value.Struct(fields, Condition.TRUE);
    }

    private String fieldName(int position) {
        return Terms.hint(plan.keys().get(position).value(), "key") + "_".repeat(position);
    }
}
