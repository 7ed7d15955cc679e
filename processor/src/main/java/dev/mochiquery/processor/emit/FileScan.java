package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.ROW_READER;
import static dev.mochiquery.processor.code.RuntimeClass.VALUES;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.NestedRecord;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the reading of a file. Each row's columns are copied into locals, since the next row overwrites them. */
final class FileScan {
    private final Emitter emitter;
    private final Load load;

    FileScan(Emitter emitter, Load load) {
        this.emitter = emitter;
        this.load = load;
    }

    Source.FileRows source(Row row, Block block) {
        Code file =
                emitter.repeatable(load.source(), row, block, "file").scalar().code();
        Code options = FileSchema.options(emitter, load.options(), row, block);
        if (load.columns().size() < load.fields().fields().size()) {
            options = options.invoke(
                    "only",
                    load.columns().stream()
                            .map(column -> Code.of("$L", column.position()))
                            .toArray(Code[]::new));
        }
        for (Load.Bound bound : load.bounds()) {
            options = options.invoke(
                    "where",
                    Code.of("$L", bound.column().position()),
                    Code.string(bound.comparison().symbol()),
                    boxed(bound.value(), row, block));
        }
        return new Source.FileRows(Places.construct(
                ROW_READER, List.of(file, FileSchema.of(load.rows(), block), options, emitter.site(load.origin()))));
    }

    private Code boxed(Term value, Row row, Block block) {
        Scalar scalar = emitter.value(value, row, block).scalar();
        TypeName wide = value.type().isInt() ? TypeName.LONG : TypeName.DOUBLE;
        boolean isPrimitive = value.type().isInt() || value.type().isFloat();
        return (isPrimitive ? scalar.derive(scalar.as(wide), wide) : scalar).orNull(block);
    }

    /** A column that the query does not read is none, or zero where it cannot be. */
    Value row(Code values, Block block) {
        Row reading = Row.EMPTY.with(load.values(), new Scalar(values, VALUES));
        Map<String, Value> fields = new LinkedHashMap<>();
        for (Shape.Field field : load.fields().fields()) {
            Value none = block.unit().representation().none(field.type().shape());
            fields.put(field.name(), field.type().canBeNone() ? none : none.presentIf(Condition.TRUE));
        }
        for (Load.Column column : load.columns()) {
            fields.put(
                    column.name(), emitter.value(column.value(), reading, block).pinned(block, column.name()));
        }
        return new Value.Struct(fields, Condition.TRUE);
    }

    static Value nested(Emitter emitter, NestedRecord record, Row row, Block block) {
        TypeName type = block.unit().representation().nameOf(record.type().shape());
        Code call = block.unit()
                .helper(
                        List.of("read", record.type().shape()),
                        "read" + Names.toJava(JavaType.simple(type)),
                        List.of(new Unit.Argument(
                                VALUES,
                                "values",
                                emitter.value(record.values(), row, block)
                                        .scalar()
                                        .code())),
                        type,
                        (body, parameters) -> {
                            Row reading = Row.EMPTY.with(record.parameter(), new Scalar(parameters.get(0), VALUES));
                            Value made = emitter.usedOnce(record.construction().get(), reading, body);
                            body.jump("return $L", made.scalar().code());
                        });
        return new Scalar(call, type);
    }
}
