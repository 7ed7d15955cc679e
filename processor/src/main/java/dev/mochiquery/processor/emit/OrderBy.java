package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.INTS;
import static dev.mochiquery.processor.code.RuntimeClass.LONG_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.OBJECT_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.SORTER;
import static dev.mochiquery.processor.code.RuntimeClass.SORT_ORDER;
import static dev.mochiquery.processor.code.RuntimeClass.TOP_K;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes a sort or a top-k: a runtime key for each leaf of each sort key, and the cargo of the rows. */
final class OrderBy {
    /** A runtime key, as its store and as other code name it. */
    private record Key(Code field, Code outside) {}

    private final Step.Sort sort;
    private final Stage stage;
    private final Emitter emitter;
    private final List<Key> keys = new ArrayList<>();

    OrderBy(Step.Sort sort, Stage stage) {
        this.sort = sort;
        this.stage = stage;
        emitter = stage.emitter();
    }

    Pipeline sortAll() {
        Store store = new Store(
                stage.prologue(), "sorted", "sorted", stage.input().count().capacity());
        declareKeys(store);
        Code order = store.state().variable(ArrayTypeName.of(TypeName.INT), "order");
        ChunkedCells cells = new ChunkedCells(store);
        Cargo cargo = new Cargo(emitter, cells, stage.steps());
        store.fill("sort", body -> {
            stage.drain(body, (block, row) -> {
                Code number = block.declare(TypeName.INT, "row", store.add());
                setKeys(block, row, number, null);
                cargo.keep(row, block, number);
            });
            body.add(
                    "$L = $T.order($L)",
                    order,
                    SORTER,
                    Code.list(Terms.concat(List.of(store.size()), Terms.each(keys, Key::outside))));
        });
        Pipeline rows = inOrder(order, cargo);
        return new Pipeline() {
            @Override
            public RowCount count() {
                return rows.count();
            }

            @Override
            public void run(Driver driver, RowConsumer consumer) {
                rows.run(driver, consumer);
            }

            @Override
            public Optional<Code> asList(Term select, TypeName element) {
                return Optional.ofNullable(Path.of(Terms.bare(select)))
                        .flatMap(path -> cargo.valueAt(path, Cells.ONLY_ROW))
                        .filter(value -> value instanceof Scalar scalar
                                && scalar.javaType().equals(element))
                        .flatMap(value -> cells.listOf(value.scalar().code()))
                        .map(list -> list.invoke("pick", order));
            }
        };
    }

    Pipeline keepTop(Step.Page page) {
        Block prologue = stage.prologue();
        Code offset = page.offset() == null ? null : stage.once(page.offset(), "offset");
        Code limit = stage.once(Objects.requireNonNull(page.limit()), "limit");
        Code end = offset == null
                ? limit
                : prologue.declare(TypeName.LONG, "end", Code.call(INTS, "saturatedAdd", offset, limit));
        RowCount count = stage.input().count();
        Code expected = count.isBounded() ? count.size() : Code.of("$T.MAX_VALUE", Integer.class);
        Store store = new Store(prologue, "ranking", "ranking", Code.call(TOP_K, "capacity", end, expected));
        List<Code> arguments = List.of(
                store.state().parameter(TypeName.LONG, "limit", end),
                store.state().parameter(TypeName.INT, "expectedRows", expected));
        declareKeys(store);
        Code top = store.table(
                TOP_K, "top", Places.construct(TOP_K, Terms.concat(arguments, Terms.each(keys, Key::field))));
        Cargo cargo = new Cargo(emitter, store, stage.steps());
        store.fill(
                "rank",
                body -> stage.drain(body, (outer, row) -> {
                    List<Scalar> first = sortKeys(0, row, outer);
                    Scalar guard = first.get(0).pinned(outer, "key");
                    Block block = outer.when(guard.present()
                            .not()
                            .or(Condition.of(keys.get(0).outside().invoke("admits", guard.code()))));
                    Code number = block.declare(TypeName.INT, "row", top.invoke("nextRow"));
                    block.when(Condition.compare(number, "==", store.size())).add(store.add());
                    setKeys(block, row, number, Terms.concat(List.of(guard), first.subList(1, first.size())));
                    cargo.keep(row, block, number);
                    block.add(top.invoke("offer"));
                }));
        Pipeline rows = inOrder(prologue.declare(ArrayTypeName.of(TypeName.INT), "order", top.invoke("order")), cargo);
        return offset == null ? rows : Pipelines.page(rows, offset, null, false);
    }

    private Pipeline inOrder(Code order, Cargo cargo) {
        return Pipeline.of(RowCount.exactly(order.dot("length")), (driver, consumer) -> {
            Source.Loop loop = driver.loop(
                    driver.start(),
                    new Source.Each(
                            new Scalar(order, ArrayTypeName.of(TypeName.INT)),
                            Container.Kind.ARRAY,
                            TypeName.INT,
                            "row"));
            consumer.accept(loop.body(), stage.outer().with(cargo.at(loop.body(), loop.item())));
        });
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
                TypeName keyClass = leaf.domain() == Domain.INT
                                || leaf.domain()
                                        .sortKey(leaf.value())
                                        .javaType()
                                        .isPrimitive()
                        ? LONG_SORT_KEY
                        : OBJECT_SORT_KEY;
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

    private List<Scalar> sortKeys(int written, Row row, Block block) {
        Term key = sort.keys().get(written).value();
        Value value = Leaf.isComposite(key.type().shape())
                ? emitter.repeatable(key, row, block, "key")
                : emitter.value(key, row, block);
        return Terms.each(
                Leaf.of(block, value, key.type(), Leaf.Purpose.ORDER, ""),
                leaf -> leaf.domain().sortKey(leaf.value()));
    }

    /** {@code first} is the first written key's leaves, if they are computed already. */
    private void setKeys(Block block, Row row, Code number, @Nullable List<Scalar> first) {
        List<Scalar> values = new ArrayList<>(first != null ? first : sortKeys(0, row, block));
        for (int written = 1; written < sort.keys().size(); written++) {
            values.addAll(sortKeys(written, row, block));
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
}
