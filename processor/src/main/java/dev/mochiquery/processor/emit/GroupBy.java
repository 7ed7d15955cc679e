package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.GROUP_MEMO;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes a grouping: a key table that numbers the groups, and an array for each accumulator. */
final class GroupBy {
    private final Step.Group group;
    private final Stage stage;
    private final Store store;
    private final Term key;
    private final KeyTable table;
    private final ColumnKeys columnKeys;
    private final Accumulation accumulation;
    private final @Nullable LeadingKey leadingKey;

    /** The first of each group's equal keys, where the table cannot give it back. */
    private final Map<Variable, Holder> firstKeys = new LinkedHashMap<>();

    GroupBy(Step.Group group, Stage stage) {
        this.group = group;
        this.stage = stage;
        Block prologue = stage.prologue();
        store = new Store(
                prologue, "groups", group.name(), stage.input().count().keyCapacity());
        key = Terms.asOneKey(Terms.each(group.keys(), each -> new Term.Ref(each.variable())));
        table = new KeyTable(prologue, key.type(), "keys", store::table, store.capacity());
        columnKeys = new ColumnKeys(stage, Terms.each(group.keys(), Step.Bind::value), table, store::table);
        if (group.keys().size() > 1 || !table.holdsKeys()) {
            for (Step.Bind each : group.keys()) {
                Variable variable = each.variable();
                firstKeys.put(
                        variable,
                        new Holder(prologue.unit().representation(), store, variable.type(), variable.name()));
            }
        }
        leadingKey = LeadingKey.among(group.keys())
                .map(id -> new LeadingKey(id, key, firstKeys, store, prologue))
                .orElse(null);
        accumulation = new Accumulation(
                stage.emitter(),
                group.aggregations(),
                store,
                store::table,
                prologue,
                stage.input().count());
        accumulation.useRanges(
                stage.steps().subList(0, stage.steps().size() - 1),
                stage.input().count(),
                stage.outer(),
                prologue);
        if (stage.isSplit()) {
            accumulation.prepareToMerge(store::table, prologue);
        }
    }

    Pipeline open() {
        store.fill("group", stage.isSplit() ? this::fillInChunks : body -> fill(new LoopDriver(body)));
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

    /** With the groups of a whole batch known first, the loop that adds has no calls, and the JIT keeps its arrays at hand. */
    private void fill(Driver driver) {
        Optional<BatchPipeline> input = BatchPipeline.before(stage);
        Optional<List<Code>> numbering = input.flatMap(columnKeys::forBatches);
        if (numbering.isEmpty()) {
            stage.input().run(driver, this::add);
            return;
        }
        BatchPipeline.Batch batch = input.orElseThrow().start(driver, UnaryOperator.identity());
        Code groups = batch.block.declare(ArrayTypeName.of(TypeName.INT), "groups", batch.batch.invoke("numbers"));
        batch.forEachUnnumbered(
                numbering.get(),
                (block, place) ->
                        block.add("$L = $L", groups.at(place), groupOnCodes(block, batch.rowAt(block, place))));
        batch.forEachPlace((block, place) ->
                addToKnown(block, batch.rowAt(block, place), block.declare(TypeName.INT, "group", groups.at(place))));
    }

    private Code groupOnCodes(Block block, Row row) {
        return columnKeys.numberOf("group", row, block, unknown -> groupOf(unknown, withKeys(unknown, row)));
    }

    private void fillInChunks(Block body) {
        Code entries = accumulation
                .distinctValues()
                .map(values -> store.size().binary("+", values))
                .orElse(store.size());
        ChunkedRun.ofKeys(stage.emitter(), body, store, entries).write("group", this::fill, this::merge);
    }

    /** A group that is new here keeps the later chunk's cells as they are, unless it must first count its distinct values. */
    private void merge(Block method, UnaryOperator<Code> inLater) {
        Code numbers = method.declare(
                ArrayTypeName.of(TypeName.INT), "numbers", Places.newArray(TypeName.INT, inLater.apply(store.size())));
        Source.Loop loop = store.loopOverLater(method, inLater);
        Block block = loop.body();
        Cells.State later = Cells.State.at(loop.item()).through(inLater);
        Row keyed = Row.EMPTY;
        for (Step.Bind each : group.keys()) {
            Holder first = firstKeys.get(each.variable());
            keyed = keyed.with(
                    each.variable(), first == null ? table.key(block, loop.item(), inLater) : first.get(later));
        }
        Code number = block.declare(TypeName.INT, "group", numberOf(block, keyed));
        if (accumulation.distinctValues().isEmpty()) {
            block.branch(
                    Condition.compare(number, "==", store.size()),
                    isNew -> store.addCopy(isNew, loop.item(), inLater),
                    known -> accumulation.merge(known, number, later));
            return;
        }
        openIfNew(block, keyed, number);
        accumulation.merge(block, number, later);
        block.add("$L = $L", numbers.at(loop.item()), number);
        accumulation.mergeDistinct(method, inLater, numbers::at);
    }

    private void add(Block block, Row row) {
        Term determinant = group.determinant();
        if (columnKeys.isOnCodes()) {
            addToKnown(block, row, groupOnCodes(block, row));
            return;
        }
        if (determinant == null) {
            Row keyed = withKeys(block, row);
            accumulation.add(block, keyed, groupOf(block, keyed));
            return;
        }
        Code memo = store.table(GROUP_MEMO, "byMatch", Code.of("new $T()", GROUP_MEMO));
        Code match = stage.emitter().value(determinant, row, block).scalar().code();
        Code number = block.declare(TypeName.INT, "group", memo.invoke("get", match));
        Block unknown = block.when(Condition.compare(number, "<", Code.of("0")));
        Row keyed = withKeys(unknown, row);
        unknown.add("$L = $L", number, numberOf(unknown, keyed));
        unknown.add(memo.invoke("put", match, number));
        openIfNew(unknown, keyed, number);
        addToKnown(block, row, number);
    }

    private Code groupOf(Block block, Row keyed) {
        Code number = block.declare(TypeName.INT, "group", numberOf(block, keyed));
        openIfNew(block, keyed, number);
        return number;
    }

    /** The group was found without its keys, which an aggregate then computes if it needs them. */
    private void addToKnown(Block block, Row row, Code number) {
        Map<Path, Binding> onDemand = new HashMap<>();
        group.keys()
                .forEach(each -> onDemand.put(
                        new Path(each.variable(), null),
                        where -> stage.emitter().value(each.value(), row, where)));
        accumulation.add(block, row.with(onDemand), number);
    }

    private Code numberOf(Block block, Row keyed) {
        Function<Term, Value> value = term -> stage.emitter().value(term, keyed, block);
        return leadingKey == null ? table.add(block, value.apply(key)) : leadingKey.numberOf(block, value, table);
    }

    private Row withKeys(Block block, Row input) {
        Row row = input;
        for (Step.Bind each : group.keys()) {
            row = row.with(
                    each.variable(),
                    stage.emitter()
                            .repeatable(
                                    each.value(), input, block, each.variable().name()));
        }
        return row;
    }

    private void openIfNew(Block block, Row row, Code number) {
        Block isNew = block.when(Condition.compare(number, "==", store.size()));
        isNew.add(store.add());
        firstKeys.forEach((variable, first) ->
                first.set(isNew, number, stage.emitter().value(new Term.Ref(variable), row, isNew)));
    }
}
