package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.CheckSorted;
import dev.mochiquery.processor.plan.Gather;
import dev.mochiquery.processor.plan.Numbering;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Running;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.plan.TopK;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
            pipeline = add(steps.get(i), new Stage(emitter, pipeline, steps.subList(0, i + 1), outer, prologue));
        }
        return pipeline;
    }

    private Pipeline add(Step step, Stage stage) {
        if (step instanceof Step.Scan scan) {
            return new Scan(scan, stage).open();
        } else if (step instanceof Probe probe) {
            return new IndexJoin(probe, stage).open();
        } else if (step instanceof Step.Group group) {
            return new GroupBy(group, stage).open();
        } else if (step instanceof Step.Sort sort) {
            return sort.keys().isEmpty() ? stage.input() : new OrderBy(sort, stage).sortAll();
        } else if (step instanceof Analysis analysis) {
            return new Over(analysis, stage).open();
        } else if (step instanceof Running running) {
            return new RunningTotals(running.analysis(), stage).open();
        } else if (step instanceof TopK top) {
            return new OrderBy(top.sort(), stage).keepTop(top.page());
        } else if (step instanceof Step.Page page) {
            return page(page, stage);
        } else if (step instanceof Step.Distinct distinct) {
            return distinct(distinct, stage);
        } else if (step instanceof Step.Changes changes) {
            return changes(changes, stage);
        } else if (step instanceof Step.SetFilter filter) {
            return SetFilter.open(filter, stage);
        } else if (step instanceof Step.Zip zip) {
            return zip(zip, stage);
        } else if (step instanceof Numbering numbering) {
            return numbered(numbering.variable(), stage.input());
        } else if (step instanceof Split) {
            return stage.input();
        } else if (step instanceof Gather gather) {
            return new GatheredRows(gather, stage).open();
        } else if (step instanceof CheckSorted check) {
            return checkSorted(check, stage);
        }
        Pipeline input = stage.input();
        return Pipeline.of(
                step instanceof Step.Filter ? input.count().orFewer() : input.count(),
                (driver, consumer) -> input.run(driver, (block, row) -> pass(step, row, block, consumer)));
    }

    /** Takes a row through a filter or a binding. */
    void pass(Step step, Row row, Block block, Pipeline.RowConsumer consumer) {
        if (step instanceof Step.Bind bind) {
            consumer.accept(block, emitter.bind(bind.variable(), bind.value(), row, block));
        } else {
            consumer.accept(emitter.conditions.when(((Step.Filter) step).condition(), row, block), row);
        }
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
            ColumnKeys keys = new ColumnKeys(stage, List.of(distinct.key()), seen, driver::state);
            Pipeline.RowConsumer ifNew = (block, row) -> {
                Function<Block, Code> add = where -> seen.add(where, emitter.value(distinct.key(), row, where));
                Block isNew = keys.isOnCodes()
                        ? seen.whenNew(block, () -> keys.numberOf("number", row, block, add))
                        : seen.whenNew(block, emitter.value(distinct.key(), row, block));
                consumer.accept(isNew, row);
            };
            Optional<BatchPipeline> input = BatchPipeline.before(stage).filter(unused -> driver.runsToEnd());
            input.flatMap(keys::forBatches)
                    .ifPresentOrElse(
                            numbering -> {
                                BatchPipeline.Batch batch = input.orElseThrow().start(driver, UnaryOperator.identity());
                                batch.forEachUnnumbered(
                                        numbering, (block, place) -> ifNew.accept(block, batch.rowAt(block, place)));
                            },
                            () -> stage.input().run(driver, ifNew));
        });
    }

    private Pipeline changes(Step.Changes changes, Stage stage) {
        Type type = changes.key().type();
        return Pipeline.of(stage.input().count().orFewer(), (driver, consumer) -> {
            Code isFirst = driver.state(TypeName.BOOLEAN, "isFirst", Condition.TRUE.code());
            Holder previous =
                    new Holder(stage.prologue().unit().representation(), Cells.single(driver::state), type, "previous");
            stage.input().run(driver, (block, row) -> {
                Value key = emitter.repeatable(changes.key(), row, block, "value");
                Code differs = block.declare(TypeName.BOOLEAN, "differs", isFirst);
                Block later = block.when(Condition.of(isFirst).not());
                later.add(
                        "$L = $L",
                        differs,
                        Comparison.EQUAL
                                .test(later, key, previous.get(Cells.ONLY_ROW), type)
                                .not()
                                .code());
                Block changed = block.when(Condition.of(differs));
                changed.add("$L = false", isFirst);
                previous.set(changed, Cells.ONLY_ROW, key);
                consumer.accept(changed, row);
            });
        });
    }

    private static Pipeline numbered(Variable variable, Pipeline input) {
        return Pipeline.of(input.count(), (driver, consumer) -> {
            Code counter = driver.state(TypeName.LONG, Names.compound("next", variable.name()), driver.firstPosition());
            input.run(driver, (block, row) -> {
                Code position = block.declare(TypeName.LONG, variable.name(), Code.of("$L++", counter));
                consumer.accept(block, row.with(variable, new Scalar(position, TypeName.LONG)));
            });
        });
    }

    private Pipeline zip(Step.Zip zip, Stage stage) {
        Block prologue = stage.prologue();
        Shape.ListOf shape = (Shape.ListOf) zip.list().type().shape();
        JavaType element = prologue.unit().representation().elementOf(shape);
        Source.Held list = Scan.held(emitter, zip.list(), stage.outer(), prologue, "others");
        Source.Closable closable =
                Source.over(list, shape, element, zip.variable().name());
        Source.Each others = closable.each();
        Scalar resource = Ownership.owns(zip.list()) ? closable.resource(prologue) : null;
        Condition isThere = prologue.simplify(list.source().present());
        return Pipeline.of(stage.input().count().orFewer(), (driver, consumer) -> {
            Source.Each open = resource == null
                    ? others
                    : closable.readFrom(driver.closing(resource.javaType(), "source", resource.code()));
            // The Eclipse compiler would take a second variable for a resource to be a leak.
            Code iterator = resource != null && shape.kind() == Container.Kind.ITERATOR
                    ? open.iterator()
                    : driver.state(others.iteratorType(), "others", isThere.choose(open.iterator(), Code.NULL));
            driver.onlyIf(isThere);
            stage.input().run(driver, (block, row) -> {
                driver.stop(block.when(Condition.of(iterator.invoke("hasNext")).not()));
                Code item =
                        block.declareForEffect(element.name(), zip.variable().name(), others.next(iterator));
                consumer.accept(block, row.with(zip.variable(), Places.read(block, item, element)));
            });
        });
    }

    private Pipeline checkSorted(CheckSorted check, Stage stage) {
        Type type = check.key().type().with(Presence.OPTIONAL);
        return Pipeline.of(stage.input().count(), (driver, consumer) -> {
            Holder previous =
                    new Holder(stage.prologue().unit().representation(), Cells.single(driver::state), type, "previous");
            stage.input().run(driver, (block, row) -> {
                Value key = emitter.value(check.key(), row, block);
                Code broken = emitter.brokenHint(check.parameter(), "sorted");
                block.when(Comparison.LESS.test(block, key, previous.get(Cells.ONLY_ROW), type))
                        .jump("throw $L", broken);
                previous.set(block, Cells.ONLY_ROW, key);
                consumer.accept(block, row);
            });
        });
    }
}
