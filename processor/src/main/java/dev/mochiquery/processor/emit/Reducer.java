package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION;
import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION_INPUT;
import static dev.mochiquery.processor.code.RuntimeClass.REDUCTION_KEY;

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
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Writes a semi-join reduction: a scan for each input, and a method that hands them to the runtime to schedule. */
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
            if (Terms.isPath(list)) {
                Scalar rows = emitter.value(list, outer, block).scalar();
                isLarge.add(rows.present()
                        .and(Condition.compare(rows.code().invoke("size"), ">=", Code.of("$T.MIN_ROWS", REDUCTION))));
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
        method.jump("return $L", reduction.invoke("run"));
        Code reduced = block.unit().extract("reduce", REDUCTION, method);
        return new Scalar(
                block.simplify(Condition.any(isLarge)).choose(reduced, Code.of("$T.NONE", REDUCTION)), REDUCTION);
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

    private Code key(Reduction.Key key) {
        return Objects.requireNonNull(keys.get(key));
    }

    private void addInput(int number, Code reduction, Block method) {
        Reduction.Input input = plan.input(number);
        Term list = input.scan().list();
        String name = input.scan().variable().name();
        JavaType element = method.unit().representation().elementOf((Shape.ListOf)
                list.type().shape());
        Code handle = method.declare(
                ParameterizedTypeName.get(REDUCTION_INPUT, element.name()),
                Names.compound(name, "input"),
                reduction.invoke(
                        input.isStreamed() ? "streamed" : "held",
                        emitter.value(list, outer, method).scalar().orNull(method),
                        Code.of("$L", !input.filter().equals(Term.TRUE))));
        for (int i = 0; i < input.keys().size(); i++) {
            String hint = Names.compound(name, Terms.hint(input.keys().get(i), "key"));
            keys.put(new Reduction.Key(number, i), method.declare(REDUCTION_KEY, hint, handle.invoke("newKey")));
        }
        Block scan = method.child();
        scan(number, handle, element, scan);
        Code call = method.unit().extract(Names.compound("reduce", Terms.hint(list, name)), TypeName.VOID, scan);
        method.add(handle.invoke("scanWith", Code.of("() -> $L", call)));
    }

    private void scan(int number, Code handle, JavaType element, Block method) {
        Row hoisted = outer;
        for (Term term = plan.inputs().get(number); term instanceof Term.Let let; term = let.body()) {
            hoisted = emitter.bind(let, hoisted, method);
        }
        Variable variable = plan.input(number).scan().variable();
        Code rows = method.declare(
                ParameterizedTypeName.get(ClassName.get(List.class), WildcardTypeName.subtypeOf(element.name())),
                "rows",
                handle.invoke("rows"));
        Code step = method.declare(TypeName.INT, "step", handle.invoke("step"));
        Block body = method.child();
        Local position = body.name(TypeName.INT, "i");
        method.loop(
                Code.of("for (int $L = 0; $L < $L.size(); $L += $L)", position, position, rows, position, step), body);
        Value value = Places.read(
                body, body.declare(element.name(), variable.name(), rows.invoke("get", position.code())), element);
        Row row = hoisted.with(variable, value);
        Code keep = handle.invoke("keep", position.code());
        body.branch(value.present().not(), none -> none.add(keep), present -> test(number, row, present, keep));
    }

    /** A key that is none passes, since the query's own condition says what that matches. */
    private void test(int number, Row row, Block present, Code keep) {
        Reduction.Input input = plan.input(number);
        List<Condition> isAllowed = new ArrayList<>();
        List<Consumer<Block>> additions = new ArrayList<>();
        for (int i = 0; i < input.keys().size(); i++) {
            Reduction.Key key = new Reduction.Key(number, i);
            Scalar hash = hashOf(input.keys().get(i), row, present);
            if (plan.links().stream().anyMatch(link -> link.to().equals(key))) {
                isAllowed.add(hash.present().not().or(Condition.of(key(key).invoke("allows", hash.code()))));
            }
            if (plan.links().stream().anyMatch(link -> link.from().equals(key))) {
                additions.add(block -> block.when(hash.present()).add(key(key).invoke("add", hash.code())));
            }
        }
        Block kept = emitter.conditions.when(input.filter(), row, present.when(Condition.all(isAllowed)));
        kept.add(keep);
        additions.forEach(addition -> addition.accept(kept));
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
