package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.TopK;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns steps into a pipeline, and writes the operators that work row by row. */
final class Pipelines {
    private final Emitter emitter;

    Pipelines(Emitter emitter) {
        this.emitter = emitter;
    }

    /**
     * Writes into the prologue the calls that run every pipeline but the last, and returns the last.
     *
     * @param outer the variables from outside the steps
     */
    Pipeline open(List<Step> steps, Row outer, Block prologue) {
        Pipeline pipeline = Pipeline.of(RowCount.UNKNOWN, (driver, consumer) -> consumer.accept(driver.start(), outer));
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Stage stage = new Stage(emitter, pipeline, steps.subList(0, i + 1), outer, prologue);
            pipeline = i == 0 && step instanceof Step.Scan scan ? firstScan(scan, stage) : add(step, stage);
        }
        return pipeline;
    }

    private Pipeline add(Step step, Stage stage) {
        if (step instanceof Step.Scan scan) {
            return nestedScan(scan, stage);
        } else if (step instanceof Probe probe) {
            return HashJoin.probe(probe, stage);
        } else if (step instanceof Step.Group group) {
            return new GroupBy(group, stage).open();
        } else if (step instanceof Step.Sort sort) {
            return sort.keys().isEmpty() ? stage.input() : new OrderBy(sort, stage).sortAll();
        } else if (step instanceof TopK top) {
            return new OrderBy(top.sort(), stage).keepTop(top.page());
        } else if (step instanceof Step.Page page) {
            return page(page, stage);
        } else if (step instanceof Step.Distinct distinct) {
            return distinct(distinct, stage);
        }
        Pipeline input = stage.input();
        return Pipeline.of(
                step instanceof Step.Filter ? input.count().orFewer() : input.count(),
                (driver, consumer) -> input.run(driver, (block, row) -> pass(List.of(step), row, block, consumer)));
    }

    /** Takes a row through filters and bindings. */
    void pass(List<Step> steps, Row first, Block outer, Pipeline.RowConsumer consumer) {
        Row row = first;
        Block block = outer;
        for (Step step : steps) {
            if (step instanceof Step.Bind bind) {
                row = emitter.bind(bind.variable(), bind.value(), row, block);
            } else {
                block = emitter.conditions.when(((Step.Filter) step).condition(), row, block);
            }
        }
        consumer.accept(block, row);
    }

    private Pipeline firstScan(Step.Scan scan, Stage stage) {
        Block prologue = stage.prologue();
        Scalar list =
                emitter.repeatable(scan.list(), stage.outer(), prologue, "rows").scalar();
        Container container = ((Shape.ListOf) scan.list().type().shape()).container();
        RowCount count = RowCount.UNKNOWN;
        if (prologue.simplify(list.present()).isTrue()
                && (container == null || !container.kind().isOneShot())) {
            boolean isArray = container != null && container.kind() == Container.Kind.ARRAY;
            count = RowCount.exactly(
                    isArray ? list.code().dot("length") : list.code().invoke("size"));
        }
        return Pipeline.of(
                count, (driver, consumer) -> scan(scan, list, driver, driver.start(), stage.outer(), consumer));
    }

    private Pipeline nestedScan(Step.Scan scan, Stage stage) {
        return Pipeline.of(
                stage.input().count().orMore(),
                (driver, consumer) -> stage.input().run(driver, (block, row) -> {
                    if (scan.list() instanceof Query.Collect query
                            && ((Shape.ListOf) query.type().shape()).container() == null) {
                        open(query.steps(), row, block)
                                .run(
                                        new LoopDriver(block),
                                        (body, inner) -> consumer.accept(
                                                body, emitter.bind(scan.variable(), query.select(), inner, body)));
                    } else {
                        scan(scan, emitter.value(scan.list(), row, block).scalar(), driver, block, row, consumer);
                    }
                }));
    }

    private static void scan(
            Step.Scan scan, Scalar list, Driver driver, Block block, Row row, Pipeline.RowConsumer consumer) {
        JavaType element = block.unit().representation().elementOf((Shape.ListOf)
                scan.list().type().shape());
        Source.Loop loop = driver.loop(
                block, new Source.Each(list, element.name(), scan.variable().name()));
        consumer.accept(loop.body(), row.with(scan.variable(), Places.read(loop.body(), loop.item(), element)));
    }

    private Pipeline page(Step.Page page, Stage stage) {
        Code offset = page.offset() == null ? null : stage.once(page.offset(), "offset");
        Code limit = page.limit() == null ? null : stage.once(page.limit(), "limit");
        boolean mayTakeNone =
                page.limit() != null && ((Shape.Int) page.limit().type().shape()).contains(0);
        return page(stage.input(), offset, limit, mayTakeNone);
    }

    static Pipeline page(Pipeline input, @Nullable Code offset, @Nullable Code limit, boolean mayTakeNone) {
        Code zero = Code.of("0");
        return Pipeline.of(input.count().orFewer(), (driver, consumer) -> {
            Code toSkip = offset == null ? null : driver.state(TypeName.LONG, "toSkip", offset);
            Code toTake = limit == null ? null : driver.state(TypeName.LONG, "toTake", limit);
            if (limit != null && mayTakeNone) {
                driver.onlyIf(Condition.compare(limit, ">", zero));
            }
            input.run(driver, (block, row) -> {
                Block taken =
                        toSkip == null ? block : block.when(Condition.compare(Code.of("$L--", toSkip), "<=", zero));
                consumer.accept(taken, row);
                if (toTake != null) {
                    // Stopping now, and not at the next row, spares an endless or costly source one more read.
                    driver.stop(taken.when(Condition.compare(Code.of("--$L", toTake), "==", zero)));
                }
            });
        });
    }

    private Pipeline distinct(Step.Distinct distinct, Stage stage) {
        return Pipeline.of(stage.input().count().orFewer(), (driver, consumer) -> {
            KeyTable seen = new KeyTable(
                    stage.prologue(),
                    distinct.key().type(),
                    "seen",
                    driver::state,
                    stage.input().count().keyCapacity());
            stage.input().run(driver, (block, row) -> {
                Value key = emitter.value(distinct.key(), row, block);
                Code known = block.declare(TypeName.INT, "known", seen.size());
                Code number = block.declare(TypeName.INT, "number", seen.add(block, key));
                consumer.accept(block.when(Condition.compare(number, "==", known)), row);
            });
        });
    }
}
