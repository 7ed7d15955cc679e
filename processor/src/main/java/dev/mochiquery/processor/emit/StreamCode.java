package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.STREAMS;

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
        return block.unit().representation().elementOf((Shape.ListOf) stream.type().shape());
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
            case FROM -> method = isFlow(call.arguments().get(0)) ? "fromFlow" : method;
            case MERGE, CONCAT -> {
                Code list = Code.call(List.class, "of", arguments.toArray(Code[]::new));
                arguments = List.of(list);
            }
            case ZIP, COMBINE_LATEST -> arguments.add(pairing(call, block));
            case DEBOUNCE, THROTTLE -> arguments.add(emitter.site(call.origin()));
            case MERGE_ALL, CONCAT_ALL -> {}
        }
        return held(call, "source", Code.call(STREAMS, method, arguments.toArray(Code[]::new)), block);
    }

    private static boolean isFlow(Term publisher) {
        JavaClass javaClass = publisher.type().javaClass();
        return javaClass != null && javaClass.argumentOf(Reactive.PUBLISHER.className()).isEmpty();
    }

    private static Code pairing(StreamCall call, Block block) {
        Block lambda = block.child();
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String name : List.of("first", "second")) {
            JavaType element = elementOf(call.arguments().get(fields.size()), block);
            fields.put(name, Places.read(lambda, lambda.name(element.name(), name).code(), element));
        }
        List<Code> names = Terms.each(fields.values().stream().toList(), value -> value.scalar().code());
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
        if (source != null && events != null && run.passesOn() && elementOf(source, block).name().equals(output.name())) {
            return events;
        }
        Step.Parallel parallel = run.parallel();
        Code call;
        String rest = "";
        if (events == null) {
            call = Code.of("$T.run(() ->", STREAMS);
        } else if (parallel == null) {
            call = Code.of("$T.$L($L, () ->", STREAMS, run.givesRows() ? "run" : "fold", events.scalar().code());
        } else {
            Code width = codeOf(parallel.width(), row, block);
            call = Code.of("$T.parallel($L, $L, $L, () ->", STREAMS, events.scalar().code(), width, parallel.isOrdered());
            rest = ", " + emitter.site(parallel.origin());
        }
        Block method = block.child();
        new OperatorClass(emitter, run.query(), run.givesRows(), output)
                .write(
                        method,
                        call,
                        source == null ? ClassName.get(Void.class) : elementOf(source, block).name(),
                        body -> row,
                        rest);
        return extracted(run, "run", "rows", method, block);
    }

    Value collected(Collected collected, Row row, Block block) {
        Code stream = codeOf(collected.stream(), row, block);
        Representation representation = block.unit().representation();
        Block method = block.child();
        Block rest = method.functionBody(representation.nameOf(collected.type().shape()));
        TypeName type = representation.nameOf(collected.list().type().shape());
        Local list = rest.name(type, collected.list().name());
        Row withList = row.with(collected.list(), new Scalar(list.code(), type));
        rest.jump("return $L", emitter.value(collected.rest(), withList, rest).scalar().code());
        method.nest(Code.of("return $T.gather($L, $L ->", STREAMS, stream, list), rest, ");");
        return extracted(collected, "gather", "rows", method, block);
    }
}
