package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.LIKE_PATTERN;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.Optional;

/** {@code like} with a literal pattern that has a {@code %} and no {@code _}, which is taken apart only once. */
public record LikeLiteral(String pattern) implements Operation {
    @Override
    public Value evaluate(Use use) {
        Code compiled = use.block()
                .unit()
                .constant(
                        LIKE_PATTERN, "like " + pattern, Places.construct(LIKE_PATTERN, List.of(Code.string(pattern))));
        return new Scalar(compiled.invoke("matches", use.code(0)), TypeName.BOOLEAN);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return false;
    }

    @Override
    public String print(List<String> arguments) {
        return "like(" + arguments.get(0) + ", '" + pattern.replaceAll("\\s", " ") + "')";
    }

    /** To Spark a backslash is an escape. */
    @Override
    public Optional<SparkForm> onSpark(List<Shape> arguments) {
        return Optional.of(new SparkForm(SparkForm.Kind.FUNCTION, "like", true, pattern.replace("\\", "\\\\")));
    }
}
