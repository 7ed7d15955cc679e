package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableType;
import java.util.ArrayList;
import java.util.List;

/** Writes the runtime's {@code TableSchema} of a table. */
final class SchemaCode {
    static final ClassName TYPE = RuntimeClass.named("TableSchema");

    private final Representation representation;

    SchemaCode(Representation representation) {
        this.representation = representation;
    }

    Code of(TableType table) {
        List<Code> arguments = new ArrayList<>(List.of(
                Code.string(JavaType.simple(table.record().name())),
                Code.of("$L", table.record().isPlainRecord())));
        table.columns().forEach(column -> arguments.add(component(column.name(), column.type())));
        return Places.construct(TYPE, arguments);
    }

    private Code component(String name, JavaType place) {
        TypeName erased = erased(place.name());
        JavaType content = place.wrapped();
        if (erased.equals(ClassName.get(List.class)) && place.shape() instanceof Shape.ListOf list) {
            content = representation.elementOf(list);
        }
        return Places.construct(
                TYPE.nestedClass("Component"),
                List.of(
                        Code.string(name),
                        Code.of("$T.class", erased),
                        Code.of("$L", place.rejectsNone() && place.wrapped() == null),
                        content == null ? Code.NULL : component(name, content)));
    }

    private static TypeName erased(TypeName type) {
        if (type instanceof ArrayTypeName array) {
            return ArrayTypeName.of(erased(array.componentType()));
        }
        return (type instanceof ParameterizedTypeName generic ? generic.rawType() : type).withoutAnnotations();
    }
}
