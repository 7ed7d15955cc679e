package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.EventMethods;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.JavaType;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a query as a subclass of the runtime's {@code Operator}, in a method of its own, where all it captures is final. */
final class OperatorClass {
    private final Emitter emitter;
    private final Term query;
    private final boolean givesRows;
    private final JavaType output;

    OperatorClass(Emitter emitter, Term query, boolean givesRows, JavaType output) {
        this.emitter = emitter;
        this.query = query;
        this.givesRows = givesRows;
        this.output = output;
    }

    /**
     * Declares a lambda that makes the operator.
     *
     * @param pane its parameter, if it makes one for each window
     * @param variables what the query can read, given the block of its code
     */
    Code factory(Block method, @Nullable Local pane, TypeName input, Function<Block, Row> variables) {
        TypeName type = ParameterizedTypeName.get(
                RuntimeClass.OPERATOR, input, output.name().box());
        Local factory = method.name(
                pane == null
                        ? ParameterizedTypeName.get(ClassName.get(Supplier.class), type)
                        : ParameterizedTypeName.get(ClassName.get(Function.class), pane.type(), type),
                "query");
        Block members = method.classBody();
        EventMethods methods = new EventMethods(members);
        Block body = methods.body();
        Row row = variables.apply(body);
        if (givesRows) {
            emitRows(query, row, body);
        } else if (query.type().canBeNone() && output.wrapped() == null) {
            Value value = emitter.repeatable(query, row, body, "value");
            Block present = body.when(value.present());
            present.add("emit($L)", Places.write(present, value, output));
        } else {
            body.add("emit($L)", emitter.written(query, output, row, body));
        }
        methods.finish(input);
        method.nest(factory, Code.of("$L -> new $T()", pane == null ? "()" : pane, type), members, ";");
        return factory.code();
    }

    private void emitRows(Term list, Row outer, Block block) {
        if (list instanceof Term.Let let) {
            emitRows(let.body(), emitter.bind(let, outer, block), block);
            return;
        }
        Query.Collect rows = list instanceof Query.Collect collect ? collect : Query.Collect.over(list, "row");
        emitter.pipelines
                .open(rows.steps(), outer, block)
                .run(
                        new LoopDriver(block),
                        (body, row) -> body.add("emit($L)", emitter.written(rows.select(), output, row, body)));
    }
}
