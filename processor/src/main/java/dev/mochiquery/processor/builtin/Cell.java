package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.Shape;
import java.util.List;

/** One place in the runtime's {@code Values}, which has checked that it fits. The arguments are those and an index. */
public record Cell(FileKind kind, boolean isRequired) implements Operation {
    @Override
    public Value evaluate(Use use) {
        TypeName type = use.block().unit().representation().nameOf(use.result());
        Code values = use.code(0);
        Code index = use.argument(1).as(TypeName.INT);
        if (kind.accessorSuffix().isEmpty()) {
            Code object = Code.of("$L<$T>get($L)", values.dot(""), type, index);
            return isRequired ? new Scalar(object, type) : Scalar.nullable(object, type);
        }
        Code number = values.invoke("get" + kind.accessorSuffix(), index);
        return new Scalar(
                type.equals(TypeName.INT) || type.equals(TypeName.FLOAT) ? number.castTo(type) : number,
                type,
                isRequired ? Condition.TRUE : Condition.of(values.invoke("has", index)));
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return false;
    }

    @Override
    public String print(List<String> arguments) {
        return arguments.get(0) + "[" + arguments.get(1) + "]";
    }
}
