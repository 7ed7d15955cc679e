package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Writes the probing side of a join: the loop over each row's matches in an index. */
final class IndexJoin {
    private static final Code MISSING = BuiltIndex.MISSING;

    /** Writes the code for one pair. The match's number is negative for a row that has none. */
    @FunctionalInterface
    private interface PairConsumer {
        void accept(Block block, Row pair, Code match);
    }

    private final Probe probe;
    private final Stage stage;
    private final Emitter emitter;

    IndexJoin(Probe probe, Stage stage) {
        this.probe = probe;
        this.stage = stage;
        emitter = stage.emitter();
    }

    Pipeline open() {
        if (probe.kind() == Step.JoinKind.FULL) {
            return full();
        }
        return BatchPipeline.before(stage).flatMap(this::inBatches).orElseGet(this::rowByRow);
    }

    private Optional<Pipeline> inBatches(BatchPipeline input) {
        if (probe.kind() == Step.JoinKind.INNER
                && probe.guard().equals(Term.TRUE)
                && probe.index() instanceof Term.Ref ref
                && emitter.builtIndex(ref.variable()) instanceof ColumnIndex index
                && Terms.bare(probe.keys().get(0)) instanceof ColumnRead key
                && key.column().isOrdered()
                && input.sideOf(List.of(key)).isPresent()) {
            Pipeline pairs = input.joined(
                    probe,
                    index.scanned(),
                    batches ->
                            index.joinedTo(batches, input.sideOf(List.of(key)).getAsInt(), input.column(key)),
                    new IndexJoin(probe.withResidual(Term.TRUE), stage).rowByRow());
            return Optional.of(
                    probe.residual().equals(Term.TRUE)
                            ? pairs
                            : Pipeline.of(
                                    pairs.count(),
                                    (driver, consumer) -> pairs.run(
                                            driver,
                                            (block, row) -> consumer.accept(
                                                    emitter.conditions.when(probe.residual(), row, block), row))));
        }
        return Optional.empty();
    }

    private Pipeline rowByRow() {
        return Pipeline.of(stage.input().count().orMore(), (driver, consumer) -> {
            Function<BuiltIndex, IndexContents.Search> search = search(driver::state);
            stage.input().run(driver, (block, row) -> {
                BuiltIndex.Access access = BuiltIndex.access(emitter, probe, row, true);
                if (probe.kind() == Step.JoinKind.INNER) {
                    inner(driver, block, row, access, search, consumer);
                } else {
                    left(block, row, access, search, (body, pair, match) -> consumer.accept(body, pair));
                }
            });
        });
    }

    /** A search by range has state, which all the rows share. */
    private Function<BuiltIndex, IndexContents.Search> search(Cells.Variables owner) {
        if (probe.bounds().isEmpty()) {
            return BuiltIndex::equalRows;
        }
        Code matches = SortedRows.newSearch(owner);
        return index -> ((SortedRows) index.held().contents()).search(probe, matches);
    }

    private void inner(
            Driver driver,
            Block outer,
            Row row,
            BuiltIndex.Access access,
            Function<BuiltIndex, IndexContents.Search> searches,
            Pipeline.RowConsumer consumer) {
        Block guarded = emitter.conditions.when(probe.guard(), row, outer);
        BuiltIndex index = access.get(guarded, Condition.TRUE);
        IndexContents.Search search = searches.apply(index);
        index.withKeyOf(probe, row, guarded, (block, key) -> {
            boolean needsNoLoop = search instanceof ChainedRows chains
                    && chains.hasOneRowForEachKey()
                    && stage.steps().size() > 1;
            Code first = block.declare(TypeName.INT, needsNoLoop ? "match" : "first", search.first(block, row, key));
            Source.Loop loop = needsNoLoop
                    ? new Source.Loop(block.when(Cargo.isRow(first)), first)
                    : driver.loop(block, new Source.Chain(first, search::next, Condition.FALSE, "match"));
            Code number = loop.body().once(TypeName.INT, "row", search.rowOf(loop.item()));
            Row pair = pair(row, index, loop.body(), number, false);
            consumer.accept(emitter.conditions.when(probe.residual(), pair, loop.body()), pair);
        });
    }

    private Row pair(Row row, BuiltIndex index, Block block, Code match, boolean mayBeMissing) {
        return row.with(index.at(block, match, mayBeMissing)).with(probe.match(), new Scalar(match, TypeName.INT));
    }

    /** If no match has passed, the loop runs once more without one. So what follows is written only once. */
    private void left(
            Block block,
            Row row,
            BuiltIndex.Access access,
            Function<BuiltIndex, IndexContents.Search> searches,
            PairConsumer consumer) {
        Condition guard = block.simplify(emitter.conditions.of(probe.guard(), row, block));
        BuiltIndex index = access.get(block, guard);
        Code first = block.declare(TypeName.INT, "first", MISSING);
        IndexContents.Search search = searches.apply(index);
        index.withKeyOf(
                probe, row, block.when(guard), (keyed, key) -> keyed.assign(first, search.first(keyed, row, key)));
        Code isAlone = block.declare(TypeName.BOOLEAN, "isAlone", Condition.TRUE.code());
        UnaryOperator<Code> next = match -> Cargo.isRow(match).choose(search.next(match), MISSING);
        Source.Loop loop = new Source.Chain(first, next, Condition.of(isAlone), "match").loop(block);
        Code found = search.rowOf(loop.item());
        Code number = found.equals(loop.item())
                ? found
                : loop.body()
                        .declare(TypeName.INT, "row", Cargo.isRow(loop.item()).choose(found, MISSING));
        Row pair = pair(row, index, loop.body(), number, true);
        Variable unmatched = new Variable("unmatched", Type.BOOL);
        Term passes = new Term.Logical(false, List.of(new Term.Ref(unmatched), probe.residual()));
        Row tested = pair.with(unmatched, new Scalar(Cargo.isRow(number).not().code(), TypeName.BOOLEAN));
        Block body = emitter.conditions.when(passes, tested, loop.body());
        body.add("$L = false", isAlone);
        consumer.accept(body, pair, number);
    }

    /** Holds the left join's pairs, and then gives them out followed by the right rows that none of them had. */
    private Pipeline full() {
        Block prologue = stage.prologue();
        BuiltIndex index =
                BuiltIndex.access(emitter, probe, stage.outer(), false).get(prologue, Condition.TRUE);
        Code rightCount = index.held().store().size();
        Store pairs =
                new Store(prologue, "pairs", "pairs", stage.input().count().capacity());
        Code isMatched = pairs.table(
                ArrayTypeName.of(TypeName.BOOLEAN),
                "isMatched",
                Code.of("new boolean[$L]", pairs.state().parameter(TypeName.INT, "rightRows", rightCount)));
        Cells.Cell matches = pairs.declare(TypeName.INT, "match");
        List<Step> steps = stage.steps();
        Cargo left = new Cargo(emitter, pairs, steps, Terms.boundBy(steps.subList(0, steps.size() - 1)), false);
        pairs.fill("pair", method -> {
            Function<BuiltIndex, IndexContents.Search> search = search(method::declare);
            stage.drain(
                    method,
                    (outer, row) -> left(outer, row, (where, needed) -> index, search, (block, pair, match) -> {
                        Code number = block.declare(TypeName.INT, "row", pairs.add());
                        matches.set(block, number, match);
                        block.when(Cargo.isRow(match)).add("$L = true", isMatched.at(match));
                        left.keep(row, block, number);
                    }));
        });
        Code total = pairs.size().binary("+", rightCount);
        return Pipeline.of(RowCount.exactly(total).orFewer(), (driver, consumer) -> {
            Source.Loop loop = driver.loop(driver.start(), new Source.Count(total, "row"));
            Code row = loop.item();
            Condition isPair = Condition.compare(row, "<", pairs.size());
            Code number = loop.body().declare(TypeName.INT, "pair", isPair.choose(row, MISSING));
            Code match = loop.body()
                    .declare(TypeName.INT, "match", isPair.choose(matches.get(row), row.binary("-", pairs.size())));
            Block body =
                    loop.body().when(isPair.or(Condition.of(isMatched.at(match)).not()));
            consumer.accept(body, pair(stage.outer().with(left.at(body, number, true)), index, body, match, true));
        });
    }
}
