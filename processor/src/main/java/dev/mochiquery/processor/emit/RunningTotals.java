package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.INTS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes analytic functions that need only the rows so far: each row adds to its partition's totals, and reads them. */
final class RunningTotals {
    private final Analysis analysis;
    private final Stage stage;
    private final Store store;
    private final @Nullable KeyTable partitions;
    private final Accumulation accumulation;
    private final Map<Analytic.Rank, Cells.Cell> rowNumbers = new LinkedHashMap<>();
    private final List<Aggregation> aggregations = new ArrayList<>();

    RunningTotals(Analysis analysis, Stage stage) {
        this.analysis = analysis;
        this.stage = stage;
        Block prologue = stage.prologue();
        RowCount count = stage.input().count();
        boolean isWhole = analysis.partition().isEmpty();
        store = new Store(prologue, "totals", "totals", isWhole ? Code.of("1") : count.keyCapacity());
        partitions = isWhole
                ? null
                : new KeyTable(prologue, partitionKey().type(), "partitions", store::table, store.capacity());
        for (Analytic function : analysis.functions()) {
            if (function instanceof Analytic.Rank rank) {
                rowNumbers.put(rank, store.declare(TypeName.INT, "rows"));
            } else {
                aggregations.add(((Analytic.Framed) function).aggregation());
            }
        }
        accumulation = new Accumulation(stage.emitter(), aggregations, store, store::table, prologue, count);
        store.state().create(prologue);
    }

    private Term partitionKey() {
        return Terms.asOneKey(analysis.partition());
    }

    Pipeline open() {
        return Pipeline.of(
                stage.input().count(),
                (driver, consumer) ->
                        stage.input().run(driver, (block, row) -> consumer.accept(block, withTotals(block, row))));
    }

    private Row withTotals(Block block, Row input) {
        Emitter emitter = stage.emitter();
        Code partition = partitions == null
                ? Cells.ONLY_ROW
                : block.declare(
                        TypeName.INT,
                        "partition",
                        partitions.add(block, emitter.repeatable(partitionKey(), input, block, "key")));
        block.when(Condition.compare(partition, "==", store.size())).add(store.add());
        accumulation.add(block, input, partition);
        Row totals = Row.EMPTY.with(accumulation.results(partition));
        Row row = input;
        for (Aggregation each : aggregations) {
            Variable variable = each.variable();
            row = row.with(
                    variable,
                    emitter.value(new Term.Ref(variable), totals, block).pinned(block, variable.name()));
        }
        for (Map.Entry<Analytic.Rank, Cells.Cell> each : rowNumbers.entrySet()) {
            Analytic.Rank rank = each.getKey();
            Code next = each.getValue().get(partition).binary("+", Code.of("1L"));
            Code number = block.declare(
                    TypeName.INT, rank.variable().name(), Code.call(INTS, "toInt", next, emitter.site(rank.origin())));
            each.getValue().set(block, partition, number);
            row = row.with(rank.variable(), new Scalar(number, TypeName.INT));
        }
        return row;
    }
}
