package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;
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
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One side of a join, as generated code holds it. */
final class BuiltIndex {
    /** Gets at an index, which need exist only if the condition holds. */
    @FunctionalInterface
    interface Access {
        BuiltIndex get(Block block, Condition needed);
    }

    private static final Code MISSING = Code.of("-1");

    private final Index plan;
    private final Store store;
    private final Cargo cargo;
    private final boolean isShortLived;

    /** Null without keys, when every row is a candidate. */
    private final @Nullable KeyTable keys;

    /** The rows of each key. Null if each has one, whose number is then the key's. */
    private final @Nullable Code rows;

    private BuiltIndex(Emitter emitter, Index plan, RowCount count, Block prologue, boolean isShortLived) {
        this.plan = plan;
        this.isShortLived = isShortLived;
        store = new Store(
                prologue,
                plan.name(),
                localName(plan),
                (plan.admits().equals(Term.TRUE) ? count : count.orFewer()).capacity());
        keys = plan.keys().isEmpty()
                ? null
                : new KeyTable(
                        prologue,
                        keyType(),
                        "keys",
                        store::table,
                        store.capacity(),
                        plan.method() == Index.Method.MERGE);
        rows = keys == null || plan.uniqueIn() != null
                ? null
                : store.table(JOIN_INDEX, "rows", Code.of("new $T()", JOIN_INDEX));
        cargo = new Cargo(emitter, store, List.of(plan), plan.binds(), isShortLived);
    }

    /** {@code isShortLived} says that it is built inside a loop, and is out of scope for any later pipeline. */
    static BuiltIndex build(Emitter emitter, Index plan, Row outer, Block prologue, boolean isShortLived) {
        Pipeline input = emitter.pipelines.open(plan.steps(), outer, prologue);
        BuiltIndex index = new BuiltIndex(emitter, plan, input.count(), prologue, isShortLived);
        index.store.fill(
                Names.compound("index", plan.name()),
                body -> input.run(new LoopDriver(body), (block, row) -> index.add(emitter, block, row)));
        return index;
    }

    private void add(Emitter emitter, Block outer, Row row) {
        Block kept = outer;
        if (keys != null) {
            Code unmatchable = plan.keepsAll() ? outer.declare(TypeName.INT, "key", MISSING) : null;
            Block admitted = emitter.conditions.when(plan.admits(), row, outer);
            List<Value> values = Terms.each(plan.keys(), key -> emitter.repeatable(key.value(), row, admitted, "key"));
            Block keyed = admitted.when(canMatch(values));
            Code number = keys.add(keyed, key(values));
            if (unmatchable != null) {
                keyed.add("$L = $L", unmatchable, number);
            } else {
                kept = keyed;
            }
            if (rows != null) {
                kept.add(rows.invoke("add", unmatchable != null ? unmatchable : number));
            } else {
                Code broken = Code.call(
                        CHECKS,
                        "brokenHint",
                        Code.string(emitter.methodTitle),
                        Code.string(Objects.requireNonNull(plan.uniqueIn())),
                        Code.string("unique"));
                kept.require(Condition.compare(number, "==", store.size()), broken);
            }
        }
        cargo.keep(row, kept, kept.declareForEffect(TypeName.INT, "row", store.add()));
    }

    private static String localName(Index index) {
        String key = index.keys().size() == 1 ? Terms.hint(index.keys().get(0).value(), "key") : "key";
        return Names.compound(index.name(), index.keys().isEmpty() ? "held" : Names.compound("by", key));
    }

    Store store() {
        return store;
    }

    Condition canMatch(List<Value> values) {
        List<Condition> parts = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (plan.keys().get(i).comparison() == Comparison.MATCHES) {
                parts.add(Comparison.isComplete(values.get(i)));
            }
        }
        return Condition.all(parts);
    }

    Condition hasRows() {
        return Condition.compare(store.size(), ">", Code.of("0"));
    }

    /** The first row with these keys, or -1. */
    Code first(Block block, List<Value> values) {
        if (keys == null) {
            return hasRows().choose(Code.of("0"), MISSING);
        }
        Code number = keys.find(block, key(values));
        return rows == null ? number : rows.invoke("first", number);
    }

    /** The next row with the same keys, or -1. */
    Code next(Code row) {
        if (keys == null) {
            Code next = row.binary("+", Code.of("1"));
            return Condition.compare(next, "<", store.size()).choose(next, MISSING);
        }
        return rows == null ? MISSING : rows.invoke("next", row);
    }

    boolean hasOneRowForEachKey() {
        return keys != null && rows == null;
    }

    /** The variables of the row with this number. With {@code mayBeMissing}, they are none if it is negative. */
    Map<Path, Binding> at(Block block, Code row, boolean mayBeMissing) {
        Map<Path, Binding> bindings = cargo.at(block, row, mayBeMissing);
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
