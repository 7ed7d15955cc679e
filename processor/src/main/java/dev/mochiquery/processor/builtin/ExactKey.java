package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.DECIMALS;
import static dev.mochiquery.processor.code.RuntimeClass.FLOATS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;

/** Converts a value to the declared key type of a Java set or map. It is none if no key could equal it. */
public record ExactKey(JavaType key) implements Operation {
    @Override
    public Value evaluate(Use use) {
        Scalar value = use.argument(0);
        Shape from = use.shapes().get(0);
        if (key.shape() instanceof Shape.Int range) {
            Scalar whole = from instanceof Shape.Int ? value.presentIf(Condition.TRUE) : wholePart(value, from);
            boolean fits = (from instanceof Shape.Int given ? given : Shape.Int.LONG).fitsIn(range);
            return fits ? whole : whole.presentIf(whole.present().and(survives(whole, range)));
        }
        Condition isExact = Condition.TRUE;
        if (key.shape() == Shape.Real.SINGLE && from != Shape.Real.SINGLE) {
            isExact = Condition.of(Code.call(FLOATS, "equal", value.code(), value.as(TypeName.FLOAT)));
        } else if (key.unboxed().equals(TypeName.CHAR)) {
            isExact = Condition.compare(value.code().invoke("length"), "==", Code.of("1"));
        } else if (key.name().equals(ClassName.get(BigInteger.class))) {
            isExact = Condition.of(Code.call(DECIMALS, "isWhole", value.code()));
        }
        return value.presentIf(isExact);
    }

    private static Scalar wholePart(Scalar value, Shape from) {
        boolean isFloat = from instanceof Shape.Real;
        return new Scalar(
                isFloat ? value.as(TypeName.LONG) : value.code().invoke("longValue"),
                TypeName.LONG,
                Condition.of(Code.call(isFloat ? FLOATS : DECIMALS, "isLong", value.code())));
    }

    private Condition survives(Scalar whole, Shape.Int range) {
        OptionalLong literal = whole.code().integer();
        if (literal.isPresent()) {
            return range.contains(literal.getAsLong()) ? Condition.TRUE : Condition.FALSE;
        }
        return Condition.compare(whole.code(), "==", whole.as(key.unboxed()));
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return false;
    }

    @Override
    public String print(List<String> arguments) {
        return arguments.get(0);
    }

    @Override
    public boolean repeatsArguments() {
        return true;
    }
}
