package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.table.Slots;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A join's side that generated code builds: a table of keys, and what is needed of each key's rows. */
final class HeldIndex implements BuiltIndex {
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

    private HeldIndex(Emitter emitter, Index plan, RowCount count, Block prologue, boolean isShortLived) {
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

    static HeldIndex build(Emitter emitter, Index plan, Row outer, Block prologue, boolean isShortLived) {
        Pipeline input = emitter.pipelines.open(plan.steps(), outer, prologue);
        HeldIndex index = new HeldIndex(emitter, plan, input.count(), prologue, isShortLived);
        index.store.fill(Names.compound("index", plan.name()), body -> {
            input.run(new LoopDriver(body), index::add);
            index.contents.finish(body);
        });
        return index;
    }

    private void add(Block outer, Row row) {
        Code unmatchable = plan.keepsAll() ? outer.declare(TypeName.INT, "key", MISSING) : null;
        Block admitted = emitter.conditions.when(plan.admits(), row, outer);
        List<Value> values = Terms.each(plan.keys(), key -> emitter.repeatable(key.value(), row, admitted, "key"));
        Block keyed = admitted.when(canMatch(values));
        KeyTable table = keys;
        Code number = table == null
                ? ONLY_KEY
                : onCodes(
                        Terms.each(plan.keys(), Index.Key::value),
                        "added",
                        row,
                        keyed,
                        unknown -> table.add(unknown, key(values)));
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

    @Override
    public Local local() {
        return store.local();
    }

    @Override
    public IndexContents.Search equalRows() {
        return (ChainedRows) contents;
    }

    @Override
    public void freeze(Block block) {
        if (keys != null) {
            keys.freeze(block);
        }
    }

    IndexContents contents() {
        return contents;
    }

    @Override
    public void withKeyOf(Probe probe, Row row, Block block, BiConsumer<Block, Code> use) {
        if (keys == null) {
            use.accept(block, ONLY_KEY);
            return;
        }
        Code held = cargo == null ? keys.size() : store.size();
        Block paired = BuiltIndex.mayFail(probe) ? block.when(Condition.compare(held, ">", Code.of("0"))) : block;
        List<Value> values = Terms.each(probe.keys(), key -> emitter.repeatable(key, row, paired, "key"));
        Block keyed = paired.when(canMatch(values));
        KeyTable table = keys;
        use.accept(keyed, onCodes(probe.keys(), "probed", row, keyed, unknown -> table.find(unknown, key(values))));
    }

    private Code onCodes(List<Term> terms, String hint, Row row, Block block, Function<Block, Code> lookUp) {
        return Slots.ofJoin(terms)
                .map(slots -> emitter.tables.remembered(
                        slots, TableCode.newMemo(store::table, hint), "key", row, block, lookUp))
                .orElseGet(() -> lookUp.apply(block));
    }

    @Override
    public Map<Path, Binding> at(Block block, Code row, boolean mayBeMissing) {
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
