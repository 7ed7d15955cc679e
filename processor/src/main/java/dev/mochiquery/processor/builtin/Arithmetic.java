package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.DECIMALS;
import static dev.mochiquery.processor.code.RuntimeClass.INTS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The arithmetic operators. Their operands have been converted to one kind of number; {@code +} takes strings too. */
public enum Arithmetic implements Operation {
    ADD("+", "add"),
    SUBTRACT("-", "subtract"),
    MULTIPLY("*", "multiply"),
    DIVIDE("/", "divide"),
    REMAINDER("%", "remainder"),
    NEGATE("-", "negate");

    private static final TypeName STRING = TypeName.get(String.class);

    private final String symbol;
    private final String method;

    Arithmetic(String symbol, String method) {
        this.symbol = symbol;
        this.method = method;
    }

    public String symbol() {
        return symbol;
    }

    public Shape result(List<Shape> operands) {
        Shape first = operands.get(0);
        if (first instanceof Shape.Int) {
            return range(operands).orElse(Shape.Int.LONG);
        }
        return first instanceof Shape.Real ? Shape.Real.DOUBLE : first;
    }

    @Override
    public boolean canFail(List<Shape> operands) {
        if (operands.get(0) instanceof Shape.Int) {
            return range(operands).isEmpty() || (divides() && ((Shape.Int) operands.get(1)).contains(0));
        }
        return divides() && operands.get(0) == Shape.Basic.DECIMAL;
    }

    private boolean divides() {
        return this == DIVIDE || this == REMAINDER;
    }

    @Override
    public Scalar evaluate(Use use) {
        List<Code> operands = use.arguments().stream().map(Scalar::code).toList();
        TypeName firstType = use.argument(0).javaType();
        if (canFail(use.shapes())) {
            List<Code> arguments = new ArrayList<>(operands);
            arguments.add(use.site());
            boolean isInt = use.result() instanceof Shape.Int;
            Code call = Code.call(isInt ? INTS : DECIMALS, method, arguments.toArray(Code[]::new));
            return new Scalar(call, isInt ? TypeName.LONG : firstType);
        }
        if (use.result() == Shape.Basic.DECIMAL) {
            Code[] rest = operands.subList(1, operands.size()).toArray(Code[]::new);
            Encoding digits = this == NEGATE ? null : ScaledDecimals.of(this, use.argument(0), use.argument(1));
            return new Scalar(operands.get(0).invoke(method, rest), firstType, Condition.TRUE, digits);
        }
        if (use.result() == Shape.Basic.STRING) {
            return joined(use.argument(0), use.argument(1));
        }
        return inPrimitives(use);
    }

    /** Java joins strings only if one is exactly a String, which what comes out of a "? extends String" is not. */
    private static Scalar joined(Scalar left, Scalar right) {
        Code start = isExactlyString(left) || isExactlyString(right)
                ? left.code()
                : Code.string("").binary("+", left.code());
        return new Scalar(start.binary("+", right.code()), STRING);
    }

    private static boolean isExactlyString(Scalar value) {
        return value.javaType().equals(STRING)
                && (value.code().isAtomic() || value.code().isSum());
    }

    /** Java computes in the widest operand's type, so a cast is needed only if the result is wider than all. */
    private Scalar inPrimitives(Use use) {
        TypeName wide = use.result() instanceof Shape.Real ? TypeName.DOUBLE : TypeName.LONG;
        boolean hasWideOperand = use.arguments().stream()
                .anyMatch(operand -> operand.unboxedType().equals(wide));
        // A division is cheaper in 32 bits. Anything else there looks to lint tools as if it could overflow.
        boolean intWillDo =
                (divides() || this == NEGATE) && use.result() instanceof Shape.Int range && range.fitsIn(Shape.Int.INT);
        Code left = hasWideOperand || intWillDo ? use.code(0) : use.argument(0).as(wide);
        Code result = this == NEGATE ? left.prefixed(symbol) : left.binary(symbol, use.code(1));
        return new Scalar(result, intWillDo && !hasWideOperand ? TypeName.INT : wide);
    }

    /** The range of the exact result, if that is sure to fit in a long. */
    private Optional<Shape.Int> range(List<Shape> operands) {
        Shape.Int a = (Shape.Int) operands.get(0);
        Shape.Int b = (Shape.Int) operands.get(operands.size() - 1);
        return switch (this) {
            case ADD -> corners(a, b, BigInteger::add);
            case SUBTRACT -> corners(a, b, BigInteger::subtract);
            case MULTIPLY -> corners(a, b, BigInteger::multiply);
            case NEGATE -> corners(new Shape.Int(0, 0), a, BigInteger::subtract);
            case DIVIDE ->
                b.min() > 0 || b.max() < 0
                        ? corners(a, b, BigInteger::divide)
                        : corners(a, new Shape.Int(b.min() < 0 ? -1 : 0, 1), BigInteger::multiply);
            case REMAINDER -> {
                long largest = Math.max(0, Math.max(-(Math.min(b.min(), -1) + 1), Math.max(b.max(), 1) - 1));
                yield Optional.of(new Shape.Int(a.min() < 0 ? -largest : 0, a.max() > 0 ? largest : 0));
            }
        };
    }

    private static Optional<Shape.Int> corners(Shape.Int a, Shape.Int b, BinaryOperator<BigInteger> operator) {
        List<BigInteger> results = new ArrayList<>();
        for (long left : List.of(a.min(), a.max())) {
            for (long right : List.of(b.min(), b.max())) {
                results.add(operator.apply(BigInteger.valueOf(left), BigInteger.valueOf(right)));
            }
        }
        if (results.stream().anyMatch(result -> result.bitLength() >= Long.SIZE)) {
            return Optional.empty();
        }
        return Optional.of(new Shape.Int(
                Collections.min(results).longValue(), Collections.max(results).longValue()));
    }

    @Override
    public String print(List<String> operands) {
        return this == NEGATE ? symbol + operands.get(0) : String.join(" " + symbol + " ", operands);
    }

    @Override
    public boolean isOperator() {
        return true;
    }

    /** Spark rounds what it computes of decimals, and its settings say what an overflow or a division by zero gives. */
    @Override
    public Optional<SparkForm> onSpark(List<Shape> operands) {
        if (operands.get(0) == Shape.Basic.STRING) {
            return Optional.of(SparkForm.of("concat"));
        } else if (operands.get(0) == Shape.Basic.DECIMAL) {
            return Optional.empty();
        }
        boolean isInt = operands.get(0) instanceof Shape.Int;
        boolean isSafe = !isInt || range(operands).isPresent();
        Function<String, SparkForm> operator = name -> isSafe
                ? new SparkForm(SparkForm.Kind.OPERATOR, name, true, null)
                : SparkForm.attempting(SparkForm.Kind.FUNCTION, "try_" + method);
        return Optional.ofNullable(
                switch (this) {
                    case ADD -> operator.apply("plus");
                    case SUBTRACT -> operator.apply("minus");
                    case MULTIPLY -> operator.apply("multiply");
                    case DIVIDE ->
                        isInt
                                ? SparkForm.attempting(SparkForm.Kind.RUNTIME, "quotient")
                                : SparkForm.attempting(SparkForm.Kind.FUNCTION, "try_divide");
                    case REMAINDER -> SparkForm.attempting(SparkForm.Kind.FUNCTION, "try_mod");
                    case NEGATE -> isSafe ? SparkForm.of("negative") : null;
                });
    }
}
