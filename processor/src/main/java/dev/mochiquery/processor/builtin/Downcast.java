package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.util.List;

/** {@code x as T}, for a Java class that only some values of x's type have. */
public record Downcast(TypeName target) implements Operation {
    @Override
    public Value evaluate(Use use) {
        return new Scalar(Code.call(CHECKS, "cast", use.code(0), Code.of("$T.class", target), use.site()), target);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return true;
    }

    @Override
    public String print(List<String> arguments) {
        return arguments.get(0) + " as " + JavaType.simple(target);
    }
}
