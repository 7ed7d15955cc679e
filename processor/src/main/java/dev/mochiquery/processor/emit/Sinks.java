package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.Optional;

/** Writes what a query's rows end in: a list, or accumulators. */
final class Sinks {
    private final Emitter emitter;

    Sinks(Emitter emitter) {
        this.emitter = emitter;
    }

    Value collect(Query.Collect query, Row outer, Block block) {
        return collect(query, "result", outer, block);
    }

    Value collect(Query.Collect query, String name, Row outer, Block block) {
        Representation representation = block.unit().representation();
        Shape.ListOf shape = (Shape.ListOf) query.type().shape();
        JavaType element = representation.elementOf(shape);
        TypeName type = ParameterizedTypeName.get(ClassName.get(List.class), element.name());
        Pipeline pipeline = emitter.pipelines.open(query.steps(), outer, block);
        Optional<Code> ready = pipeline.asList(query.select(), element.name());
        if (ready.isPresent()) {
            return new Scalar(block.declare(type, name, ready.get()), type);
        }
        Code list = block.declare(
                type,
                name,
                Code.of("new $T<>($L)", RESULT_LIST, pipeline.count().size()));
        pipeline.run(
                new LoopDriver(block),
                (body, row) -> body.add(list.invoke("add", emitter.written(query.select(), element, row, body))));
        return new Scalar(list, type);
    }

    /** Returns the row in which the fold's result is to be evaluated. */
    Row fold(Query.Fold fold, Row outer, Block block) {
        List<Step> steps = fold.steps();
        List<Aggregation> aggregations = fold.aggregations();
        boolean stopsEarly = aggregations.stream()
                .allMatch(each ->
                        each.aggregate().isDecidedByFirstRow() && each.steps().isEmpty());
        if (!stopsEarly
                && steps.get(steps.size() - 1) instanceof Step.Filter last
                && aggregations.stream().allMatch(each -> each.steps().isEmpty())) {
            // As the aggregations' own filter, it may become a mask.
            aggregations = Terms.each(aggregations, each -> each.withSteps(List.of(last)));
            steps = steps.subList(0, steps.size() - 1);
        }
        Pipeline pipeline = emitter.pipelines.open(steps, outer, block);
        Accumulation accumulation =
                new Accumulation(emitter, aggregations, Cells.localsOf(block), block, pipeline.count());
        Driver driver = new LoopDriver(block);
        pipeline.run(driver, (body, row) -> {
            accumulation.add(body, row, Cells.ONLY_ROW);
            if (stopsEarly) {
                driver.stop(body);
            }
        });
        return outer.with(accumulation.results(Cells.ONLY_ROW));
    }
}
