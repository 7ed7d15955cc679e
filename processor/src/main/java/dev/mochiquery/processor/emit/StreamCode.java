package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.STREAMS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Collected;
import dev.mochiquery.processor.plan.Held;
import dev.mochiquery.processor.plan.Run;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Reactive;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the calls that put streams together. Each stream is a {@code Flux} in a local. */
final class StreamCode {
    private final Emitter emitter;

    StreamCode(Emitter emitter) {
        this.emitter = emitter;
    }

    /** A method's result. Not even its lets run before a subscription, and each subscription runs them anew. */
    Code ofMethod(Reactive type, Row parameters, Block block) {
        Block open = block.child();
        Scalar stream = emitter.value(emitter.plan.body(), parameters, open).scalar();
        open.jump("return $L", stream.code());
        Code opening = block.unit().extract("open", stream.javaType(), open);
        return Code.call(STREAMS, type.conversion(), Code.call(STREAMS, "defer", Code.of("() -> $L", opening)));
    }

    static JavaType elementOf(Term stream, Block block) {
        return block.unit().representation().elementOf((Shape.ListOf)
                stream.type().shape());
    }

    static Value held(Term stream, String name, Code code, Block block) {
        TypeName type = block.unit().representation().nameOf(stream.type().shape());
        return new Scalar(block.declare(type, name, code), type);
    }

    static Value extracted(Term stream, String verb, String name, Block method, Block block) {
        TypeName type = block.unit().representation().nameOf(stream.type().shape());
        return held(stream, name, block.unit().extract(verb, type, method), block);
    }

    private Code codeOf(Term term, Row row, Block block) {
        return emitter.repeatable(term, row, block, "value").scalar().orNull(block);
    }

    Value call(StreamCall call, Row row, Block block) {
        List<Code> arguments = new ArrayList<>(Terms.each(call.arguments(), each -> codeOf(each, row, block)));
        String method = Names.toJava(call.combinator().label());
        switch (call.combinator()) {
            case FROM -> method = adapterOf(call);
            case SHARED -> arguments.add(0, Code.call(STREAMS, adapterOf(call), arguments.get(0)));
            case MERGE, CONCAT -> {
                Code list = Code.call(List.class, "of", arguments.toArray(Code[]::new));
                arguments = List.of(list);
            }
            case ZIP, COMBINE_LATEST -> arguments.add(pairing(call, block));
            case DEBOUNCE, THROTTLE -> arguments.add(emitter.site(call.origin()));
            case SHARING, SHARING_IN_STEP, MERGE_ALL, CONCAT_ALL, MERGE_SOME, CONCAT_AHEAD -> {}
        }
        return held(call, "source", Code.call(STREAMS, method, arguments.toArray(Code[]::new)), block);
    }

    private static String adapterOf(StreamCall call) {
        JavaClass javaClass = call.arguments().get(0).type().javaClass();
        boolean isFlow = javaClass != null
                && javaClass.argumentOf(Reactive.PUBLISHER.className()).isEmpty();
        return isFlow ? "fromFlow" : "from";
    }

    private static Code pairing(StreamCall call, Block block) {
        Block lambda = block.child();
        Map<String, Value> fields = new LinkedHashMap<>();
        List<Code> names = new ArrayList<>();
        for (String name : List.of("first", "second")) {
            JavaType element = elementOf(call.arguments().get(fields.size()), block);
            names.add(lambda.name(element.name(), name).code());
            fields.put(name, Places.read(lambda, names.get(fields.size()), element));
        }
        return Code.of(
                "($L, $L) -> $L",
                names.get(0),
                names.get(1),
                Places.write(lambda, new Value.Struct(fields, Condition.TRUE), elementOf(call, block)));
    }

    Value run(Run run, Row row, Block block) {
        JavaType output = elementOf(run, block);
        Term source = run.source();
        Value events = source == null ? null : emitter.value(source, row, block).pinned(block, "source");
        if (source != null
                && events != null
                && run.passesOn()
                && elementOf(source, block).name().equals(output.name())) {
            return events;
        }
        Step.Parallel parallel = run.parallel();
        List<Code> arguments = new ArrayList<>(
                events == null ? List.of() : List.of(events.scalar().code()));
        if (parallel != null) {
            arguments.addAll(List.of(codeOf(parallel.width(), row, block), Code.of("$L", parallel.isOrdered())));
        }
        Block method = block.child();
        TypeName input = source == null
                ? ClassName.get(Void.class)
                : elementOf(source, block).name();
        arguments.add(new OperatorClass(emitter, run.query(), run.givesRows(), output)
                .factory(method, null, input, body -> row));
        if (parallel != null) {
            arguments.add(emitter.site(parallel.origin()));
        }
        String driver = parallel != null ? "parallel" : run.givesRows() || source == null ? "run" : "fold";
        method.jump("return $L", Code.call(STREAMS, driver, arguments.toArray(Code[]::new)));
        Code rows = block.unit()
                .extract("run", block.unit().representation().nameOf(run.type().shape()), method);
        if (parallel != null) {
            emitter.freezeIndexesIn(rows, block);
        }
        return held(run, "rows", rows, block);
    }

    Value hold(Held held, Row row, Block block) {
        Code[] page =
                Terms.each(held.page(), bound -> codeOf(bound, row, block)).toArray(Code[]::new);
        Code pane = emitter.value(held.pane(), row, block).scalar().code();
        return new Scalar(pane.invoke(page.length == 0 ? "hold" : "holdOnPage", page), TypeName.BOOLEAN);
    }

    Value collected(Collected collected, Row row, Block block) {
        Code stream = codeOf(collected.stream(), row, block);
        Representation representation = block.unit().representation();
        Block method = block.child();
        Block rest = method.functionBody(representation.nameOf(collected.type().shape()));
        TypeName type = representation.nameOf(collected.list().type().shape());
        Local list = rest.name(type, collected.list().name());
        Row withList = row.with(collected.list(), new Scalar(list.code(), type));
        rest.jump(
                "return $L",
                emitter.value(collected.rest(), withList, rest).scalar().code());
        method.nest(Code.of("return $T.gather($L, $L ->", STREAMS, stream, list), rest, ");");
        return extracted(collected, "gather", "rows", method, block);
    }
}
