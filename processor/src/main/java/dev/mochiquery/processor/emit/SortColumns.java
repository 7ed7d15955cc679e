package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.LONG_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.OBJECT_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.SORT_ORDER;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The keys that rows are sorted by: a runtime key in a store for each leaf of each written key. */
final class SortColumns {
    /** A runtime key, as its store and as other code name it. */
    private record Key(Code field, Code outside) {}

    private final Step.Sort sort;
    private final Stage stage;
    private final Emitter emitter;
    private final List<Key> keys = new ArrayList<>();

    SortColumns(Step.Sort sort, Stage stage, Store store) {
        this.sort = sort;
        this.stage = stage;
        emitter = stage.emitter();
        declareKeys(store);
    }

    /** The runtime keys, as the initial values of the store's fields name them. */
    List<Code> fields() {
        return Terms.each(keys, Key::field);
    }

    List<Code> outside() {
        return Terms.each(keys, Key::outside);
    }

    private void declareKeys(Store store) {
        Block prologue = stage.prologue();
        for (int written = 0; written < sort.keys().size(); written++) {
            Step.SortKey key = sort.keys().get(written);
            Code order = order(key, store);
            Type type = key.value().type();
            String hint = Terms.hint(key.value(), "sort");
            List<Leaf> leaves = Leaf.of(
                    prologue, prologue.unit().representation().none(type.shape()), type, Leaf.Purpose.ORDER, hint);
            for (int i = 0; i < leaves.size(); i++) {
                Leaf leaf = leaves.get(i);
                TypeName keyClass = leaf.domain().sortsAsInteger() ? LONG_SORT_KEY : OBJECT_SORT_KEY;
                Code field = store.state()
                        .field(
                                keyClass,
                                Names.compound(leaf.hint(), "key"),
                                Places.construct(keyClass, List.of(order, store.capacity())),
                                Modifier.FINAL);
                keys.add(new Key(field, store.state().outside(field)));
            }
        }
    }

    private Code order(Step.SortKey key, Store store) {
        String nones = key.nonesFirst() ? "_NULLS_FIRST" : "";
        Condition descending =
                stage.prologue().simplify(emitter.conditions.of(key.descending(), stage.outer(), stage.prologue()));
        Code order = descending.choose(
                Code.of("$T.DESCENDING$L", SORT_ORDER, nones), Code.of("$T.ASCENDING$L", SORT_ORDER, nones));
        return descending.isTrue() || descending.isFalse()
                ? order
                : store.state().parameter(SORT_ORDER, "order", order);
    }

    /** The values to sort by, for one written key. */
    List<Scalar> leaves(int written, Row row, Block block) {
        Term key = sort.keys().get(written).value();
        Value value = Leaf.isComposite(key.type().shape())
                ? emitter.repeatable(key, row, block, "key")
                : emitter.value(key, row, block);
        return Terms.each(
                Leaf.of(block, value, key.type(), Leaf.Purpose.ORDER, ""),
                leaf -> leaf.domain().sortKey(leaf.value()));
    }

    /** {@code first} is the first written key's leaves, if they are computed already. */
    void set(Block block, Row row, Code number, @Nullable List<Scalar> first) {
        List<Scalar> values = new ArrayList<>(first != null ? first : leaves(0, row, block));
        for (int written = 1; written < sort.keys().size(); written++) {
            values.addAll(leaves(written, row, block));
        }
        // Fields of one row are none together, and need only one test.
        Map<Condition, List<Integer>> byGuard = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            byGuard.computeIfAbsent(block.simplify(values.get(i).present()), unused -> new ArrayList<>())
                    .add(i);
        }
        byGuard.forEach((guard, indexes) -> block.branch(
                guard,
                present -> indexes.forEach(i -> present.add(keys.get(i)
                        .outside()
                        .invoke("set", number, values.get(i).code()))),
                none -> indexes.forEach(i -> none.add(keys.get(i).outside().invoke("setNone", number)))));
    }

    /** Gives some rows the keys that as many of a later chunk's have. */
    void copy(Block block, Code first, Code firstOther, Code count, UnaryOperator<Code> inLater) {
        outside().forEach(key -> block.add(key.invoke("copy", first, inLater.apply(key), firstOther, count)));
    }
}
