package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.builtin.Builtin.SAME;
import static dev.mochiquery.processor.builtin.Builtin.call;
import static dev.mochiquery.processor.builtin.Builtin.checked;
import static dev.mochiquery.processor.builtin.Builtin.entry;
import static dev.mochiquery.processor.builtin.Builtin.method;
import static dev.mochiquery.processor.builtin.Parameter.DECIMAL;
import static dev.mochiquery.processor.builtin.Parameter.FLOAT;
import static dev.mochiquery.processor.builtin.Parameter.INT;
import static dev.mochiquery.processor.builtin.Parameter.STRING;
import static dev.mochiquery.processor.code.RuntimeClass.DECIMALS;
import static dev.mochiquery.processor.code.RuntimeClass.INTS;
import static dev.mochiquery.processor.code.RuntimeClass.ROUNDING;
import static dev.mochiquery.processor.code.RuntimeClass.STRINGS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import java.math.RoundingMode;
import java.util.List;

/** The functions on numbers, and those that read numbers from strings. */
final class NumberFunctions {
    private static final Parameter MODE = Parameter.of(RoundingMode.class);
    private static final Code ZERO = Code.of("0");
    private static final Code HALF_UP = mode(RoundingMode.HALF_UP);
    private static final Builtin.Template WHOLE_ALREADY =
            Builtin.safe(use -> use.argument(0).as(TypeName.LONG));

    static final List<Builtin> ALL = List.of(
            entry("abs", Builtin.LONG, checked(INTS, "abs"), INT),
            entry("abs", Builtin.FLOAT, call(Math.class, "abs"), FLOAT).onSpark("abs"),
            entry("abs", SAME, method("abs"), DECIMAL),
            entry("floor", Builtin.LONG, WHOLE_ALREADY, INT),
            entry("floor", Builtin.FLOAT, call(Math.class, "floor"), FLOAT),
            entry("floor", SAME, method("setScale", ZERO, mode(RoundingMode.FLOOR)), DECIMAL),
            entry("ceil", Builtin.LONG, WHOLE_ALREADY, INT),
            entry("ceil", Builtin.FLOAT, call(Math.class, "ceil"), FLOAT),
            entry("ceil", SAME, method("setScale", ZERO, mode(RoundingMode.CEILING)), DECIMAL),
            entry("sqrt", Builtin.FLOAT, call(Math.class, "sqrt"), FLOAT).onSpark("sqrt"),
            entry("sqrt", SAME, checked(DECIMALS, "sqrt"), DECIMAL),
            entry("pow", Builtin.FLOAT, call(Math.class, "pow"), FLOAT, FLOAT),
            entry("pow", SAME, checked(DECIMALS, "pow"), DECIMAL, INT),
            entry("round", Builtin.LONG, WHOLE_ALREADY, INT),
            entry("round", Builtin.FLOAT, call(ROUNDING, "round"), FLOAT),
            entry("round", SAME, method("setScale", ZERO, HALF_UP), DECIMAL),
            entry("round", Builtin.LONG, checked(ROUNDING, "round", HALF_UP), INT, INT),
            entry("round", Builtin.FLOAT, checked(ROUNDING, "round", HALF_UP), FLOAT, INT),
            entry("round", SAME, checked(ROUNDING, "round", HALF_UP), DECIMAL, INT),
            entry("round", Builtin.LONG, checked(ROUNDING, "round"), INT, INT, MODE),
            entry("round", Builtin.FLOAT, checked(ROUNDING, "round"), FLOAT, INT, MODE),
            entry("round", SAME, checked(ROUNDING, "round"), DECIMAL, INT, MODE),
            entry("int", Builtin.LONG, checked(STRINGS, "toLong"), STRING),
            entry("float", Builtin.FLOAT, checked(STRINGS, "toDouble"), STRING),
            entry("decimal", Builtin.DECIMAL, checked(STRINGS, "toDecimal"), STRING));

    private NumberFunctions() {}

    private static Code mode(RoundingMode mode) {
        return Code.of("$T.$L", RoundingMode.class, mode.name());
    }
}
