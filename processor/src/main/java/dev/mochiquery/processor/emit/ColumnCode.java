package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Writes the Java that reads one column of a table, and that adds to its builder. */
final class ColumnCode {
    private final TableColumn column;

    ColumnCode(TableColumn column) {
        this.column = column;
    }

    TypeName type() {
        return withElement(rawType());
    }

    TypeName builderType() {
        return withElement(rawType().nestedClass("Builder"));
    }

    private ClassName rawType() {
        return RuntimeClass.named(Names.capitalised(column.kind().name().toLowerCase(Locale.ROOT)) + "Column");
    }

    private TypeName withElement(ClassName raw) {
        return switch (column.kind()) {
            case CODED -> ParameterizedTypeName.get(raw, elementType());
            case OBJECT -> ParameterizedTypeName.get(raw, column.type().name());
            default -> raw;
        };
    }

    /** A char is held as the string that a query sees. */
    TypeName elementType() {
        return column.type().type().is(Shape.Basic.STRING)
                ? ClassName.get(String.class)
                : column.type().name();
    }

    Code newBuilder(Code capacity) {
        return Places.construct(
                builderType(),
                column.kind() == TableColumn.Kind.CODED
                        ? List.of(capacity, Code.of("$L", column.isIndexed()))
                        : List.of(capacity));
    }

    Value read(Block block, Code values, Code row) {
        Code held = values.invoke("get", row);
        JavaType place = column.type();
        Condition present = place.name().isPrimitive()
                ? Condition.TRUE
                : Condition.of(values.invoke("isNone", row)).not();
        return switch (column.kind()) {
            case INT, LONG, DOUBLE -> new Scalar(narrowed(held), place.unboxed(), present);
            case DATE -> new Scalar(held, place.name(), present, new Encoding.Date(values.invoke("key", row)));
            case DECIMAL ->
                new Scalar(
                        held,
                        ClassName.get(BigDecimal.class),
                        present,
                        new Encoding.Scaled(values.invoke("digits", row), values.invoke("scale", row), true));
            case CODED -> Scalar.nullable(entry(values, row), elementType());
            case OBJECT -> Places.read(block, held, place);
        };
    }

    private Code entry(Code values, Code row) {
        return values.invoke(column.type().type().is(Shape.Basic.STRING) ? "text" : "get", row);
    }

    private Code narrowed(Code held) {
        TypeName type = column.type().unboxed();
        if (type.equals(TypeName.BOOLEAN)) {
            return held.binary("!=", Code.of("0"));
        }
        return List.of(TypeName.BYTE, TypeName.SHORT, TypeName.FLOAT).contains(type) ? held.castTo(type) : held;
    }

    /** As the record's constructor takes it. */
    Code component(Block block, Code values, Code row) {
        return switch (column.kind()) {
            case OBJECT -> values.invoke("get", row);
            case CODED ->
                elementType().equals(column.type().name())
                        ? entry(values, row)
                        : Places.write(block, read(block, values, row), column.type());
            default -> Places.write(block, read(block, values, row), column.type());
        };
    }

    /** Adds what the record's accessor gave. */
    void addComponent(Block block, Code builder, Code component) {
        if (column.kind() == TableColumn.Kind.OBJECT) {
            block.add(builder.invoke("add", component));
        } else {
            add(block, builder, Places.read(block, component, column.type()));
        }
    }

    /** The value fits the component. */
    void add(Block block, Code builder, Value value) {
        if (column.kind() == TableColumn.Kind.OBJECT) {
            block.add(builder.invoke("add", Places.write(block, value, column.type())));
        } else {
            block.branch(
                    value.present(),
                    present -> present.add(addition(builder, value.scalar())),
                    none -> none.add(builder.invoke("addNone")));
        }
    }

    private Code addition(Code builder, Scalar value) {
        if (value.encoding() instanceof Encoding.Date date) {
            return builder.invoke("addCode", date.code());
        } else if (column.type().type().is(Shape.Basic.BOOL)) {
            return builder.invoke("add", Domain.BOOL.hashKey(value).code());
        }
        return builder.invoke(
                "add", column.kind() == TableColumn.Kind.INT ? Places.primitive(value, TypeName.INT) : value.code());
    }
}
