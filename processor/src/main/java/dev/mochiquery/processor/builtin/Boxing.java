package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.util.List;

/** Makes a number or a bool an object of the given class, so that it can go where any object can. */
public record Boxing(TypeName box) implements Operation {
    @Override
    public Value evaluate(Use use) {
        Scalar value = use.argument(0);
        boolean isObject = value.javaType().equals(box);
        return new Scalar(isObject ? value.code() : Code.call(box, "valueOf", value.as(box.unbox())), box);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return false;
    }

    @Override
    public String print(List<String> arguments) {
        return arguments.get(0);
    }
}
