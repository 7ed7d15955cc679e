package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.STRINGS;

import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.Locale;

/** What the checker reduces {@code str}, {@code like}, {@code matches} and indexing a string to. */
public enum TextOperation implements Operation {
    /** Of a number, a bool or a Java object. */
    STR,
    AT,
    LIKE,
    REGEX,
    MATCHES;

    @Override
    public Value evaluate(Use use) {
        Code first = use.code(0);
        Code code = switch (this) {
            case STR ->
                use.shapes().get(0) == Shape.Basic.DECIMAL ? first.invoke("toPlainString") : str(use.argument(0));
            case AT -> Code.call(STRINGS, "at", first, use.code(1), use.site());
            case LIKE -> Code.call(STRINGS, "like", first, use.code(1));
            case REGEX -> Code.call(STRINGS, "regex", first, use.site());
            case MATCHES -> use.code(1).invoke("matcher", first).invoke("matches");
        };
        return new Scalar(code, use.block().unit().representation().nameOf(use.result()));
    }

    private static Code str(Scalar value) {
        return value.javaType().isPrimitive()
                ? Code.call(String.class, "valueOf", value.code())
                : value.code().invoke("toString");
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return this == AT || this == REGEX;
    }

    @Override
    public boolean isCostly() {
        return this == REGEX;
    }

    @Override
    public String print(List<String> arguments) {
        return name().toLowerCase(Locale.ROOT) + "(" + String.join(", ", arguments) + ")";
    }
}
