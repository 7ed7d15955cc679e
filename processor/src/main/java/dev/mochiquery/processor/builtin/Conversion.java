package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;
import static dev.mochiquery.processor.code.RuntimeClass.DECIMALS;
import static dev.mochiquery.processor.code.RuntimeClass.FLOATS;
import static dev.mochiquery.processor.code.RuntimeClass.INTS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Conversions between kinds of number, and into Java's narrower types. One that cannot be exact throws. */
public enum Conversion implements Operation {
    INT_TO_FLOAT,
    INT_TO_DECIMAL,
    DECIMAL_TO_FLOAT,
    DECIMAL_TO_INT,
    FLOAT_TO_INT,
    FLOAT_TO_DECIMAL,
    TO_JAVA_INT,
    TO_JAVA_SHORT,
    TO_JAVA_BYTE,
    TO_JAVA_FLOAT,

    /** Checks that a decimal is whole, so that it can be stored in a {@code BigInteger}. */
    TO_WHOLE_DECIMAL,

    /** Checks that a string has one character, so that it can be stored in a {@code char}. */
    TO_ONE_CHARACTER,

    /** The argument of a {@code limit} or an {@code offset}. */
    TO_ROW_COUNT;

    public Shape result() {
        return switch (this) {
            case INT_TO_FLOAT, DECIMAL_TO_FLOAT -> Shape.Real.DOUBLE;
            case INT_TO_DECIMAL, FLOAT_TO_DECIMAL, TO_WHOLE_DECIMAL -> Shape.Basic.DECIMAL;
            case DECIMAL_TO_INT, FLOAT_TO_INT -> Shape.Int.LONG;
            case TO_JAVA_INT -> Shape.Int.INT;
            case TO_JAVA_SHORT -> Shape.Int.SHORT;
            case TO_JAVA_BYTE -> Shape.Int.BYTE;
            case TO_JAVA_FLOAT -> Shape.Real.SINGLE;
            case TO_ONE_CHARACTER -> Shape.Basic.STRING;
            case TO_ROW_COUNT -> Type.COUNT.shape();
        };
    }

    @Override
    public Scalar evaluate(Use use) {
        Code value = use.code(0);
        Code code = switch (this) {
            case INT_TO_FLOAT -> use.argument(0).as(TypeName.DOUBLE);
            case INT_TO_DECIMAL -> Code.call(BigDecimal.class, "valueOf", value);
            case DECIMAL_TO_FLOAT -> value.invoke("doubleValue");
            case DECIMAL_TO_INT -> Code.call(DECIMALS, "toLong", value, use.site());
            case FLOAT_TO_INT -> Code.call(FLOATS, "toLong", value, use.site());
            case FLOAT_TO_DECIMAL -> Code.call(DECIMALS, "of", value, use.site());
            case TO_JAVA_INT -> Code.call(INTS, "toInt", value, use.site());
            case TO_JAVA_SHORT -> Code.call(INTS, "toShort", value, use.site());
            case TO_JAVA_BYTE -> Code.call(INTS, "toByte", value, use.site());
            case TO_JAVA_FLOAT -> Code.call(FLOATS, "toFloat", value, use.site());
            case TO_WHOLE_DECIMAL -> Code.call(DECIMALS, "whole", value, use.site());
            case TO_ONE_CHARACTER -> Code.call(CHECKS, "oneCharacter", value, use.site());
            case TO_ROW_COUNT -> Code.call(CHECKS, "rowCount", value, use.site());
        };
        TypeName type = switch (this) {
            case TO_JAVA_SHORT -> TypeName.SHORT;
            case TO_JAVA_BYTE -> TypeName.BYTE;
            default -> use.block().unit().representation().nameOf(result());
        };
        return new Scalar(
                code,
                type,
                Condition.TRUE,
                this == INT_TO_DECIMAL ? new Encoding.Scaled(value, Code.of("0"), false) : null);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return this != INT_TO_FLOAT && this != INT_TO_DECIMAL && this != DECIMAL_TO_FLOAT;
    }

    /** Only a conversion that the user had to write is shown. */
    @Override
    public String print(List<String> arguments) {
        return switch (this) {
            case DECIMAL_TO_FLOAT, DECIMAL_TO_INT, FLOAT_TO_INT, FLOAT_TO_DECIMAL ->
                arguments.get(0) + " as " + result();
            default -> arguments.get(0);
        };
    }

    @Override
    public Optional<SparkForm> onSpark(List<Shape> arguments) {
        return Optional.ofNullable(
                switch (this) {
                    case INT_TO_FLOAT -> SparkForm.cast("double");
                    case INT_TO_DECIMAL -> SparkForm.cast("decimal(38,18)");
                    case TO_JAVA_INT -> SparkForm.attempting(SparkForm.Kind.CAST, "int");
                    case TO_JAVA_SHORT -> SparkForm.attempting(SparkForm.Kind.CAST, "short");
                    case TO_JAVA_BYTE -> SparkForm.attempting(SparkForm.Kind.CAST, "byte");
                    default -> null;
                });
    }
}
