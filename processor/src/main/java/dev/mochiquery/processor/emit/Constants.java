package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.StringLiterals;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.RegexLiteral;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes literals. One that is an object is made once, in a static field. */
final class Constants {
    /** javac joins the literals of one expression into one constant, which a few long ones would make too long. */
    private static final int MAX_INLINE_STRING = 256;

    private static final int MAX_LONG_DIGITS = 18;

    private Constants() {}

    static Value of(Term.Constant constant, Unit unit) {
        Object value = constant.value();
        Shape shape = constant.type().shape();
        if (value == null) {
            return unit.representation().none(shape);
        }
        if (value instanceof Long integer) {
            boolean isInt = Shape.Int.INT.contains(integer);
            return number(integer + (isInt ? "" : "L"), isInt ? TypeName.INT : TypeName.LONG);
        }
        if (value instanceof BigDecimal number && shape instanceof Shape.Real) {
            // The digits as written, since Double.toString differs between JDKs.
            String digits = number.toString().matches("-?\\d+") ? number + ".0" : number.toString();
            if (shape == Shape.Real.SINGLE) {
                return number(number.floatValue() == 0 ? "0f" : digits + "f", TypeName.FLOAT);
            }
            return number(number.doubleValue() == 0 ? "0.0" : digits, TypeName.DOUBLE);
        }
        TypeName type = unit.representation().nameOf(shape);
        return new Scalar(code(value, shape, type, unit), type, Condition.TRUE, encodingOf(value));
    }

    private static @Nullable Encoding encodingOf(Object value) {
        return value instanceof BigDecimal number
                        && number.scale() >= 0
                        && Math.max(number.scale(), number.precision()) <= MAX_LONG_DIGITS
                ? new Encoding.Scaled(
                        number(number.unscaledValue() + "L", TypeName.LONG).code(),
                        Code.of("$L", number.scale()),
                        false)
                : null;
    }

    private static Scalar number(String digits, TypeName type) {
        return new Scalar(
                Code.of(digits.startsWith("-") ? Code.Precedence.UNARY : Code.Precedence.PRIMARY, "$L", digits), type);
    }

    private static Code code(Object value, Shape shape, TypeName type, Unit unit) {
        if (value instanceof Boolean) {
            return Code.of("$L", value);
        }
        if (value instanceof String text && shape == Shape.Basic.STRING && text.length() > MAX_INLINE_STRING) {
            return unit.constant(type, "text", StringLiterals.joinedAtRunTime(text));
        }
        if (value instanceof String text) {
            return shape == Shape.Basic.STRING ? Code.string(text) : Code.of("$T.$L", type, text);
        }
        Code text = Code.string(value.toString());
        if (value instanceof BigDecimal) {
            return unit.constant(
                    type, "decimal " + value.toString().replace("-", "minus "), Code.of("new $T($L)", type, text));
        }
        String parser = value instanceof RegexLiteral
                ? "compile"
                : value instanceof UUID ? "fromString" : value instanceof ZoneId ? "of" : "parse";
        return unit.constant(
                type,
                JavaType.simple(type).replaceAll("(?<=[a-z])(?=[A-Z])", " ") + " " + value,
                Code.call(type, parser, text));
    }
}
