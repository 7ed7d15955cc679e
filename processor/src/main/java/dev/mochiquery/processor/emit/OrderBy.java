package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.PARALLEL_SORTER;
import static dev.mochiquery.processor.code.RuntimeClass.SORTER;
import static dev.mochiquery.processor.code.RuntimeClass.TOP_K;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import java.util.List;
import java.util.Optional;

/** Writes a sort or a top-k: the keys and the cargo of the rows. */
final class OrderBy {
    private final Step.Sort sort;
    private final Stage stage;
    private final Emitter emitter;

    OrderBy(Step.Sort sort, Stage stage) {
        this.sort = sort;
        this.stage = stage;
        emitter = stage.emitter();
    }

    Pipeline sortAll() {
        Store store = new Store(
                stage.prologue(), "sorted", "sorted", stage.input().count().capacity());
        SortColumns keys = new SortColumns(sort, stage, store);
        Code order = store.state().variable(ArrayTypeName.of(TypeName.INT), "order");
        ChunkedCells cells = new ChunkedCells(store);
        Cargo cargo = new Cargo(emitter, cells, stage.steps());
        Pipeline.RowConsumer add = (block, row) -> {
            Code number = block.declare(TypeName.INT, "row", store.add());
            keys.set(block, row, number, null);
            cargo.keep(row, block, number);
        };
        store.fill("sort", body -> {
            if (stage.isSplit()) {
                ChunkedRun.ofRows(emitter, body, store)
                        .write("hold", driver -> stage.input().run(driver, add), (block, inLater) -> {
                            keys.copy(block, store.size(), Code.of("0"), inLater.apply(store.size()), inLater);
                            cells.addAll(block, inLater);
                        });
            } else {
                stage.drain(body, add);
            }
            body.add(
                    "$L = $T.order($L)",
                    order,
                    stage.isSplit() ? PARALLEL_SORTER : SORTER,
                    Code.list(Terms.concat(List.of(store.size()), keys.outside())));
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
            public Optional<Code> asList(Term select, TypeName element, boolean inParallel) {
                return Optional.ofNullable(Path.of(Terms.bare(select)))
                        .flatMap(path -> cargo.valueAt(path, Cells.ONLY_ROW))
                        .filter(value -> value instanceof Scalar scalar
                                && scalar.javaType().equals(element))
                        .flatMap(value -> cells.listOf(value.scalar().code()))
                        .map(list -> list.invoke(inParallel ? "pickInParallel" : "pick", order));
            }
        };
    }

    Pipeline keepTop(Step.Page page) {
        Block prologue = stage.prologue();
        Code offset = page.offset() == null ? null : stage.once(page.offset(), "offset");
        Code end = stage.endOf(offset, page);
        RowCount count = stage.input().count();
        Code expected = count.isBounded() ? count.size() : Code.of("$T.MAX_VALUE", Integer.class);
        Store store = new Store(prologue, "ranking", "ranking", Code.call(TOP_K, "capacity", end, expected));
        List<Code> arguments = List.of(
                store.state().parameter(TypeName.LONG, "limit", end),
                store.state().parameter(TypeName.INT, "expectedRows", expected));
        SortColumns keys = new SortColumns(sort, stage, store);
        Code top = store.table(TOP_K, "top", Places.construct(TOP_K, Terms.concat(arguments, keys.fields())));
        Cargo cargo = new Cargo(emitter, store, stage.steps());
        Pipeline.RowConsumer add = (outer, row) -> {
            List<Scalar> first = keys.leaves(0, row, outer);
            Scalar guard = first.get(0).pinned(outer, "key");
            Block block = outer.when(
                    guard.present().not().or(Condition.of(keys.outside().get(0).invoke("admits", guard.code()))));
            Code number = nextRow(top, store, block);
            keys.set(block, row, number, Terms.concat(List.of(guard), first.subList(1, first.size())));
            cargo.keep(row, block, number);
            block.add(top.invoke("offer"));
        };
        ChunkedRun.Merger merger = (block, inLater) -> {
            Scalar candidates = new Scalar(inLater.apply(top).invoke("candidates"), ArrayTypeName.of(TypeName.INT));
            Source.Loop loop = new Source.Each(candidates, Container.Kind.ARRAY, TypeName.INT, "other").loop(block);
            Code number = nextRow(top, store, loop.body());
            keys.copy(loop.body(), number, loop.item(), Code.of("1"), inLater);
            store.copy(loop.body(), number, loop.item(), inLater);
            loop.body().add(top.invoke("offer"));
        };
        store.fill("rank", body -> {
            if (stage.isSplit()) {
                ChunkedRun.ofKeys(emitter, body, store, store.size())
                        .write("rank", driver -> offerAll(driver, keys, add), merger);
            } else {
                offerAll(new LoopDriver(body), keys, add);
            }
        });
        Code order = top.invoke(stage.isSplit() ? "orderInParallel" : "order");
        Pipeline rows = inOrder(prologue.declare(ArrayTypeName.of(TypeName.INT), "order", order), cargo);
        return offset == null ? rows : Pipelines.page(rows, offset, null, false);
    }

    /** If the first key is a table's column, the worst row that is kept so far sieves the batches, and skips most whole. */
    private void offerAll(Driver driver, SortColumns keys, Pipeline.RowConsumer add) {
        BatchPipeline input =
                BatchPipeline.before(stage).filter(BatchPipeline::isOneTable).orElse(null);
        if (input != null
                && Terms.bare(sort.keys().get(0).value()) instanceof ColumnRead first
                && first.column().isOrdered()
                && input.sideOf(List.of(first)).isPresent()) {
            Code admitted = keys.outside().get(0).invoke("admitted", input.column(first));
            BatchPipeline.Batch batch = input.start(driver, batches -> batches.invoke("narrow", admitted));
            batch.forEachRow(add);
            batch.block.add(batch.batch.invoke("narrow", admitted));
        } else {
            stage.input().run(driver, add);
        }
    }

    private static Code nextRow(Code top, Store store, Block block) {
        Code number = block.declare(TypeName.INT, "row", top.invoke("nextRow"));
        block.when(Condition.compare(number, "==", store.size())).add(store.add());
        return number;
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
}
