package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION;
import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION_INPUT;
import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION_KEY;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes a semi-join reduction: a loop for each filter and each key, which the runtime decides whether to run. */
final class Reducer {
    private final Emitter emitter;
    private final Reduction plan;
    private final Row outer;
    private final Map<Reduction.Key, Code> keys = new HashMap<>();

    Reducer(Emitter emitter, Reduction plan, Row outer) {
        this.emitter = emitter;
        this.plan = plan;
        this.outer = outer;
    }

    Value write(Block block) {
        List<Condition> isLarge = new ArrayList<>();
        for (int i = 0; i < plan.inputs().size(); i++) {
            Term list = plan.input(i).scan().list();
            if (list instanceof RowNumbers numbers) {
                isLarge.add(isLarge(emitter.tables.table(numbers.table(), outer, block)));
            } else if (Terms.isPath(list)) {
                Scalar rows = emitter.value(list, outer, block).scalar();
                isLarge.add(rows.present().and(isLarge(rows.code())));
            }
        }
        Block method = block.child();
        Code reduction = method.declare(REDUCTION, "reduction", Code.of("new $T()", REDUCTION));
        for (int i = 0; i < plan.inputs().size(); i++) {
            addInput(i, reduction, method);
        }
        Set<Reduction.Link> written = new HashSet<>();
        for (Reduction.Link link : plan.links()) {
            if (written.add(link) && !written.contains(link.reversed())) {
                String verb = plan.links().contains(link.reversed()) ? "joins" : "filters";
                method.add(key(link.from()).invoke(verb, key(link.to())));
            }
        }
        markRepeats(method);
        method.jump("return $L", reduction.invoke(plan.inParallel() ? "runInParallel" : "run"));
        Code reduced = block.unit().extract("reduce", REDUCTION, method);
        return new Scalar(
                block.simplify(Condition.any(isLarge)).choose(reduced, Code.of("$T.NONE", REDUCTION)), REDUCTION);
    }

    private static Condition isLarge(Code rows) {
        return Condition.compare(rows.invoke("size"), ">=", Code.of("$T.MIN_ROWS", REDUCTION));
    }

    static Value rest(Emitter emitter, Reduction.Rest rest, Row row, Block block) {
        Code reduction = emitter.value(rest.reduction(), row, block).scalar().code();
        Code list = emitter.value(rest.list(), row, block).scalar().orNull(block);
        TypeName type = block.unit().representation().nameOf(rest.type().shape());
        return new Scalar(
                block.declare(
                        type,
                        Names.compound(Terms.hint(rest.list(), "rows"), "left"),
                        reduction.invoke("rest", Code.of("$L", rest.input()), list)),
                type);
    }

    private void markRepeats(Block method) {
        Map<Object, Reduction.Key> originals = new HashMap<>();
        plan.links().stream().map(Reduction.Link::to).distinct().forEach(key -> {
            Step.Scan scan = plan.input(key.input()).scan();
            Term ofAnyRow = Terms.substitute(plan.termOf(key), Map.of(scan.variable(), Term.NONE));
            Reduction.Key original = originals.putIfAbsent(
                    Terms.bare(plan.termOf(key)) instanceof ColumnRead read
                            ? List.of(read.table(), read.column().name())
                            : List.of(Terms.identity(scan.list()), Terms.identity(ofAnyRow)),
                    key);
            if (original != null) {
                method.add(key(key).invoke("repeats", key(original)));
            }
        });
    }

    private Code key(Reduction.Key key) {
        return Objects.requireNonNull(keys.get(key));
    }

    private void addInput(int number, Code reduction, Block method) {
        Reduction.Input input = plan.input(number);
        Term list = input.scan().list();
        String name = input.scan().variable().name();
        JavaType element = method.unit().representation().elementOf((Shape.ListOf)
                list.type().shape());
        Code rows = list instanceof RowNumbers numbers
                ? emitter.tables.selectionOf(numbers, outer, method)
                : emitter.value(list, outer, method).scalar().orNull(method);
        Code handle = method.declare(
                ParameterizedTypeName.get(REDUCTION_INPUT, element.name()),
                Names.compound(name, "input"),
                reduction.invoke(input.role().name().toLowerCase(Locale.ROOT), rows));
        if (!input.filter().equals(Term.TRUE)) {
            addFilter(number, handle, element, method);
        }
        for (int i = 0; i < input.keys().size(); i++) {
            Term key = input.keys().get(i);
            Local local = method.name(REDUCTION_KEY, Names.compound(name, Terms.hint(key, "key")));
            keys.put(new Reduction.Key(number, i), local.code());
            if (Terms.bare(key) instanceof ColumnRead read && read.column().isOrdered()) {
                method.declare(local, handle.invoke("key", emitter.tables.column(read, outer, method)));
                continue;
            }
            Batch batch = new Batch(number, element, method.functionBody(TypeName.VOID));
            Local values = batch.lambda.name(ArrayTypeName.of(TypeName.LONG), "keys");
            batch.forEach((block, row, index) -> {
                Scalar hash = hashOf(key, row, block);
                Code value = block.simplify(hash.present()).choose(hash.code(), Code.of("$T.NONE", REDUCTION_KEY));
                block.add("$L = $L", values.code().at(index), value);
            });
            method.nest(local, Code.of("$L.key(($L, $L) ->", handle, batch.parameters(), values), batch.lambda, ");");
        }
    }

    private void addFilter(int number, Code handle, JavaType element, Block method) {
        Batch batch = new Batch(number, element, method.functionBody(TypeName.INT));
        Code kept = batch.lambda.declare(TypeName.INT, "kept", Code.of("0"));
        batch.forEach((block, row, index) -> emitter.conditions
                .when(plan.input(number).filter(), row, block)
                .add("$L[$L++] = $L", batch.positions, kept, batch.positions.at(index)));
        batch.lambda.jump("return $L", kept);
        method.nest(Code.of("$L.filter(($L) ->", handle, batch.parameters()), batch.lambda, ");");
    }

    @FunctionalInterface
    private interface RowAction {
        void write(Block block, Row row, Code index);
    }

    /** A lambda that loops over the rows at some positions of an input. */
    private final class Batch {
        private final int input;
        private final JavaType element;
        private final Block lambda;
        private final Code rows;
        private final Code positions;
        private final Code count;

        Batch(int input, JavaType element, Block lambda) {
            this.input = input;
            this.element = element;
            this.lambda = lambda;
            rows = lambda.name(
                            ParameterizedTypeName.get(
                                    ClassName.get(List.class), WildcardTypeName.subtypeOf(element.name())),
                            "rows")
                    .code();
            positions = lambda.name(ArrayTypeName.of(TypeName.INT), "positions").code();
            count = lambda.name(TypeName.INT, "count").code();
        }

        Code parameters() {
            return Code.of("$L, $L, $L", rows, positions, count);
        }

        void forEach(RowAction action) {
            Row hoisted = outer;
            for (Term term = plan.inputs().get(input); term instanceof Term.Let let; term = let.body()) {
                hoisted = emitter.bind(let, hoisted, lambda);
            }
            Variable variable = plan.input(input).scan().variable();
            Source.Loop loop = new Source.Count(count, "i").loop(lambda);
            Block body = loop.body();
            if (plan.input(input).scan().list() instanceof RowNumbers) {
                Code number = body.declare(TypeName.INT, variable.name(), positions.at(loop.item()));
                action.write(
                        body, TableCode.withNumber(hoisted, variable, new Scalar(number, TypeName.INT)), loop.item());
                return;
            }
            Code item = body.declare(element.name(), variable.name(), rows.invoke("get", positions.at(loop.item())));
            action.write(body, hoisted.with(variable, Places.read(body, item, element)), loop.item());
        }
    }

    private Scalar hashOf(Term key, Row row, Block block) {
        Shape shape = key.type().shape();
        Scalar hashKey = Domain.of(shape)
                .hashKey(emitter.repeatable(key, row, block, "key").scalar());
        return Domain.hasIntegerKeys(shape)
                ? hashKey
                : hashKey.derive(hashKey.code().invoke("hashCode"), TypeName.INT);
    }
}
