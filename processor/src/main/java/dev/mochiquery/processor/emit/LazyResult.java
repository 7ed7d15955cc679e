package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CURSOR;
import static dev.mochiquery.processor.code.RuntimeClass.LAZY;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;

/** Writes a stream or an iterator: the query's last pipeline becomes a cursor, which runs as rows are asked for. */
final class LazyResult {
    private final Emitter emitter;

    LazyResult(Emitter emitter) {
        this.emitter = emitter;
    }

    static boolean isLazy(Term term) {
        return term instanceof Term.Let let
                ? isLazy(let.body())
                : term instanceof Query.Collect query && query.isLazy();
    }

    /** A method's result. Not even its lets, joins and sorts run before the first row is asked for. */
    Code ofMethod(Row parameters, Block block) {
        Block open = block.child();
        Row row = parameters;
        Term term = emitter.plan.body();
        while (term instanceof Term.Let let) {
            row = emitter.bind(let, row, open);
            term = let.body();
        }
        Query.Collect query = (Query.Collect) term;
        Code cursor = cursor(query, row, open);
        if (!open.isEmpty()) {
            open.jump("return $L", cursor);
            cursor = block.unit().extract("open", cursorType(query, block), open);
        }
        Code result = wrap(query, cursor, block);
        for (Variable source : emitter.plan.parameters()) {
            if (query.type().isHeldIn(Container.Kind.STREAM) && source.type().isHeldIn(Container.Kind.STREAM)) {
                result = Code.call(
                        LAZY,
                        "closing",
                        result,
                        emitter.value(new Term.Ref(source), parameters, block)
                                .scalar()
                                .code());
            }
        }
        return result;
    }

    /** A stream or an iterator that is a part of something else. */
    Value ofValue(Query.Collect query, String name, Row row, Block block) {
        Code cursor = block.declare(cursorType(query, block), "cursor", cursor(query, row, block));
        TypeName type = block.unit().representation().nameOf(query.type().shape());
        return new Scalar(block.declare(type, name, wrap(query, cursor, block)), type);
    }

    private static JavaType elementOf(Query.Collect query, Block block) {
        return block.unit().representation().elementOf((Shape.ListOf)
                query.type().shape());
    }

    private static TypeName cursorType(Query.Collect query, Block block) {
        TypeName element = elementOf(query, block).name();
        return ParameterizedTypeName.get(CURSOR, element.isPrimitive() ? ClassName.get(Void.class) : element);
    }

    private static Code wrap(Query.Collect query, Code cursor, Block block) {
        TypeName element = elementOf(query, block).name();
        String factory = query.type().isHeldIn(Container.Kind.ITERATOR)
                ? "iterator"
                : element.isPrimitive() ? element + "Stream" : "stream";
        return Code.call(LAZY, factory, Code.of("() -> $L", cursor));
    }

    /** The cursor is made in a method of its own, where whatever it captures is a parameter and so is final. */
    private Code cursor(Query.Collect query, Row outer, Block prologue) {
        Pipeline pipeline = emitter.pipelines.open(query.steps(), outer, prologue);
        JavaType element = elementOf(query, prologue);
        String emit = !element.name().isPrimitive()
                ? "emit"
                : element.name().equals(TypeName.DOUBLE) ? "emitDouble" : "emitLong";
        Block method = prologue.child();
        CursorDriver driver = new CursorDriver(method);
        pipeline.run(
                driver,
                (block, row) -> block.add("$L($L)", emit, emitter.written(query.select(), element, row, block)));
        driver.finish(cursorType(query, prologue));
        return prologue.unit().extract("cursor", cursorType(query, prologue), method);
    }
}
