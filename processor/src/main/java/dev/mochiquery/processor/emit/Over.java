package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Writes analytic functions: holds the rows, computes a column for each function, and gives the rows as they came. */
final class Over {
    private final Analysis analysis;
    private final Stage stage;
    private final WindowRows rows;

    /** How to read each function's value, given a row's number. */
    private final Map<Variable, BiFunction<Block, Code, Value>> columns = new HashMap<>();

    Over(Analysis analysis, Stage stage) {
        this.analysis = analysis;
        this.stage = stage;
        rows = WindowRows.read(analysis, stage);
    }

    Pipeline open() {
        Map<Frame, List<Aggregation>> byFrame = new LinkedHashMap<>();
        for (Analytic function : analysis.functions()) {
            if (function instanceof Analytic.Rank rank) {
                rank(rank);
            } else if (function instanceof Analytic.Neighbour neighbour) {
                neighbour(neighbour);
            } else if (function instanceof Analytic.Framed framed) {
                byFrame.computeIfAbsent(framed.frame(), unused -> new ArrayList<>())
                        .add(framed.aggregation());
            }
        }
        byFrame.forEach(
                (frame, aggregations) -> columns.putAll(new FrameTotals(frame, aggregations, rows, stage).write()));
        return Pipeline.of(RowCount.exactly(rows.size()), (driver, consumer) -> {
            Source.Loop loop = driver.loop(driver.start(), new Source.Count(rows.size(), "row"));
            Map<Path, Binding> values = new HashMap<>();
            columns.forEach((variable, reader) ->
                    values.put(new Path(variable, null), new Binding.Stored(loop.item(), reader)));
            consumer.accept(loop.body(), rows.at(loop.body(), loop.item()).with(values));
        });
    }

    private void rank(Analytic.Rank rank) {
        Block prologue = stage.prologue();
        List<Code> arguments = rank.tiles() == null
                ? List.of(rows.window())
                : List.of(
                        rows.window(),
                        stage.once(rank.tiles(), "tiles"),
                        stage.emitter().site(rank.origin()));
        TypeName type =
                prologue.unit().representation().nameOf(rank.variable().type().shape());
        Code values = prologue.declare(
                ArrayTypeName.of(type),
                Names.compound(rank.variable().name(), "ofRow"),
                rank.ranking().values(arguments));
        columns.put(rank.variable(), (block, row) -> new Scalar(values.at(row), type));
    }

    private void neighbour(Analytic.Neighbour neighbour) {
        Variable variable = neighbour.variable();
        Code offset = stage.once(neighbour.offset(), "offset");
        Store store = new Store(stage.prologue(), variable.name(), variable.name(), rows.size());
        Holder column = new Holder(
                stage.prologue().unit().representation(),
                store,
                variable.type(),
                Terms.hint(neighbour.value(), "value"));
        store.fill(variable.name(), body -> {
            TypeName numbers = ArrayTypeName.of(TypeName.INT);
            Code neighbours = rows.window().invoke("neighbours", neighbour.looksBack() ? offset.prefixed("-") : offset);
            Source.Loop loop = new Source.Each(
                            new Scalar(neighbours, numbers), Container.Kind.ARRAY, TypeName.INT, "other")
                    .loop(body);
            Code row = loop.body().declareForEffect(TypeName.INT, "row", store.add());
            loop.body()
                    .branch(
                            Cargo.isRow(loop.item()),
                            found -> column.set(found, row, valueAt(loop.item(), neighbour.value(), found)),
                            missing -> column.set(missing, row, valueAt(row, neighbour.fallback(), missing)));
        });
        columns.put(variable, (block, row) -> column.get(row));
    }

    private Value valueAt(Code number, Term term, Block block) {
        return stage.emitter().repeatable(term, rows.at(block, number), block, "value");
    }
}
