package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.COLUMNS;
import static dev.mochiquery.processor.code.RuntimeClass.LOOKUPS;
import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Writes what a query's rows end in: a collection, an array, a map, or accumulators. */
final class Sinks {
    private static final List<Class<?>> INTERFACES =
            List.of(Set.class, SortedSet.class, NavigableSet.class, Map.class, SortedMap.class, NavigableMap.class);

    private final Emitter emitter;

    Sinks(Emitter emitter) {
        this.emitter = emitter;
    }

    Value list(Term.ListOf literal, String name, Row row, Block block) {
        JavaType element = block.unit().representation().elementOf((Shape.ListOf)
                literal.type().shape());
        TypeName type = generic(List.class, element);
        Code list = block.declare(
                type,
                name,
                Code.of("new $T<>($L)", RESULT_LIST, literal.elements().size()));
        literal.elements().forEach(each -> block.add(list.invoke("add", emitter.written(each, element, row, block))));
        return new Scalar(list, type);
    }

    Value collect(Query.Collect query, String name, Row outer, Block block) {
        if (LazyResult.isLazy(query)) {
            return new LazyResult(emitter).ofValue(query, name, outer, block);
        }
        if (endsInCopy(query, block.unit().representation())) {
            return copies(query, name, outer, block);
        }
        Pipeline pipeline = emitter.pipelines.open(query.steps(), outer, block);
        if (query.type().shape() instanceof Shape.MapOf map) {
            return map(query, map, pipeline, name, block);
        }
        Optional<TableType> table = TableType.of(query.type().shape());
        if (table.isPresent()) {
            return new TableSink(emitter, query, table.get(), outer, block).collect(pipeline, name);
        }
        Shape.ListOf shape = (Shape.ListOf) query.type().shape();
        JavaType element = block.unit().representation().elementOf(shape);
        boolean isSplit = Split.isOpenAfter(query.steps());
        if (shape.kind() == Container.Kind.ARRAY) {
            return isSplit
                    ? new Scalar(
                            new ParallelSinks(emitter, pipeline, block).array(query.select(), element, name),
                            ArrayTypeName.of(element.name()))
                    : array(query, element, pipeline, name, block);
        }
        boolean isSet = shape.kind() == Container.Kind.SET;
        boolean isArrayList = shape.container() != null && shape.container().is(ArrayList.class);
        Class<?> set = query.type().isSorted() ? TreeSet.class : LinkedHashSet.class;
        TypeName made = generic(isSet ? set : isArrayList ? ArrayList.class : List.class, element);
        Container wanted = shape.container();
        TypeName type = wanted == null ? made : declared(wanted::is, made, element);
        Optional<Code> ready =
                isSet || isArrayList ? Optional.empty() : pipeline.asList(query.select(), element.name(), isSplit);
        if (ready.isPresent()) {
            return new Scalar(block.declare(type, name, ready.get()), type);
        }
        UnaryOperator<Code> empty = capacity -> isSet || isArrayList
                ? Places.construct(made, List.of())
                : Code.of("new $T<>($L)", RESULT_LIST, capacity);
        Local result = block.name(type, name);
        Pipeline.RowConsumer add = (body, row) ->
                body.add(result.code().invoke("add", emitter.written(query.select(), element, row, body)));
        if (isSplit) {
            return new Scalar(new ParallelSinks(emitter, pipeline, block).collection(result, isSet, empty, add), type);
        }
        Code collection = block.declare(result, empty.apply(capacity(pipeline.count(), block)));
        pipeline.run(new LoopDriver(block), add);
        return new Scalar(collection, type);
    }

    /** Whether the last loop only adds each element of a collection, just as it is, to a list. */
    private static boolean endsInCopy(Query.Collect query, Representation representation) {
        return query.steps().get(query.steps().size() - 1) instanceof Step.Scan scan
                && Terms.isPath(scan.list())
                && scan.list().type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET)
                && query.select().equals(new Term.Ref(scan.variable()))
                && query.type().shape() instanceof Shape.ListOf list
                && list.isPlainList()
                && representation
                        .elementOf(list)
                        .name()
                        .equals(representation
                                .elementOf((Shape.ListOf) scan.list().type().shape())
                                .name())
                && query.steps().stream().allMatch(Step.Scan.class::isInstance);
    }

    private Value copies(Query.Collect query, String name, Row outer, Block block) {
        int last = query.steps().size() - 1;
        TypeName type = generic(List.class, block.unit().representation().elementOf((Shape.ListOf)
                query.type().shape()));
        Pipeline lists = emitter.pipelines.open(query.steps().subList(0, last), outer, block);
        Code result = block.declare(type, name, Code.of("new $T<>()", RESULT_LIST));
        lists.run(new LoopDriver(block), (body, row) -> {
            Scalar list = emitter.value(((Step.Scan) query.steps().get(last)).list(), row, body)
                    .scalar();
            body.when(list.present()).add(result.invoke("addAll", list.code()));
        });
        return new Scalar(result, type);
    }

    /** A generous guess is cheap once, but not for a list that is made for each row and then kept. */
    private static Code capacity(RowCount count, Block block) {
        return !block.isInLoop() || count.certainty() == RowCount.Certainty.EXACT ? count.size() : Code.of("4");
    }

    /** The interface that is wanted, if it is one, and otherwise the class that is made. */
    private static TypeName declared(Predicate<Class<?>> isWanted, TypeName made, JavaType... arguments) {
        return INTERFACES.stream()
                .filter(isWanted)
                .findFirst()
                .map(raw -> generic(raw, arguments))
                .orElse(made);
    }

    private static TypeName generic(Class<?> raw, JavaType... arguments) {
        return ParameterizedTypeName.get(
                ClassName.get(raw), Arrays.stream(arguments).map(JavaType::name).toArray(TypeName[]::new));
    }

    private Value array(Query.Collect query, JavaType element, Pipeline pipeline, String name, Block block) {
        TypeName type = ArrayTypeName.of(element.name());
        // Growing an array costs more than reserving all that the rows could need and trimming it.
        RowCount count = pipeline.count();
        Code array = block.declare(
                type,
                name,
                Places.newArray(
                        element.name(),
                        count.isBounded() && element.name().isPrimitive() && !block.isInLoop()
                                ? count.size()
                                : count.capacity()));
        Code size = block.declare(TypeName.INT, "size", Code.of("0"));
        Condition isFull = Condition.compare(size, "==", array.dot("length"));
        pipeline.run(new LoopDriver(block), (body, row) -> {
            Code value = emitter.written(query.select(), element, row, body);
            body.when(isFull)
                    .add("$L = $L", array, Code.call(Arrays.class, "copyOf", array, Code.call(COLUMNS, "grown", size)));
            body.add("$L[$L++] = $L", array, size, value);
        });
        block.when(isFull.not()).add("$L = $L", array, Code.call(Arrays.class, "copyOf", array, size));
        return new Scalar(array, type);
    }

    private Value map(Query.Collect query, Shape.MapOf shape, Pipeline pipeline, String name, Block block) {
        TypeName made = generic(shape.isSorted() ? TreeMap.class : LinkedHashMap.class, shape.key(), shape.value());
        TypeName type = declared(shape.javaClass()::is, made, shape.key(), shape.value());
        Code map = block.declare(type, name, Places.construct(made, List.of()));
        pipeline.run(new LoopDriver(block), (body, row) -> {
            Value.Struct entry = (Value.Struct) emitter.value(query.select(), row, body);
            Code key = Places.write(body, entry.field("key"), shape.key());
            body.add(Code.call(
                    LOOKUPS,
                    "putNew",
                    map,
                    key,
                    Places.write(body, entry.field("value"), shape.value()),
                    emitter.site(query.origin())));
        });
        return new Scalar(map, type);
    }

    /** Returns the row in which the fold's result is to be evaluated. */
    Row fold(Query.Fold fold, Row outer, Block block) {
        List<Step> steps = fold.steps();
        List<Aggregation> aggregations = fold.aggregations();
        boolean stopsEarly = fold.isDecidedByFirstRow();
        if (fold.takesAllRows() && !stopsEarly && steps.get(steps.size() - 1) instanceof Step.Filter last) {
            // As the aggregations' own filter, it may become a mask.
            aggregations = Terms.each(aggregations, each -> each.withSteps(List.of(last)));
            steps = steps.subList(0, steps.size() - 1);
        }
        Pipeline pipeline = emitter.pipelines.open(steps, outer, block);
        if (Split.isOpenAfter(steps)) {
            return outer.with(new ParallelSinks(emitter, pipeline, block)
                    .fold(aggregations, steps, outer)
                    .results(Cells.ONLY_ROW));
        }
        Accumulation accumulation =
                new Accumulation(emitter, aggregations, Cells.localsOf(block), block::declare, block, pipeline.count());
        accumulation.useRanges(steps, pipeline.count(), outer, block);
        Driver driver = new LoopDriver(block);
        pipeline.run(driver, (body, row) -> {
            accumulation.add(body, row, Cells.ONLY_ROW);
            if (stopsEarly) {
                driver.stop(body);
            }
        });
        return outer.with(accumulation.results(Cells.ONLY_ROW));
    }

    Value reduce(Query.Reduce reduce, Row outer, Block block) {
        Representation representation = block.unit().representation();
        Value start = emitter.value(reduce.start(), outer, block);
        Holder total = new Holder(representation, Cells.localsOf(block), reduce.type(), "total");
        total.set(block, Cells.ONLY_ROW, start);
        emitter.pipelines.open(reduce.steps(), outer, block).run(new LoopDriver(block), (body, row) -> {
            Value next = emitter.value(reduce.next(), row.with(reduce.total(), total.get(Cells.ONLY_ROW)), body);
            if (next instanceof Value.Struct || reduce.type().canBeNone()) {
                // It takes several assignments, and the later ones must still see the old total.
                Holder copy = new Holder(representation, Cells.localsOf(body), reduce.type(), "next");
                copy.set(body, Cells.ONLY_ROW, next);
                next = copy.get(Cells.ONLY_ROW);
            }
            total.set(body, Cells.ONLY_ROW, next);
        });
        return total.get(Cells.ONLY_ROW);
    }
}
