package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.builtin.Builtin.BOOL;
import static dev.mochiquery.processor.builtin.Builtin.SAME;
import static dev.mochiquery.processor.builtin.Builtin.call;
import static dev.mochiquery.processor.builtin.Builtin.method;
import static dev.mochiquery.processor.builtin.Builtin.of;
import static dev.mochiquery.processor.builtin.Parameter.INT;
import static dev.mochiquery.processor.builtin.Parameter.STRING;
import static dev.mochiquery.processor.code.RuntimeClass.STRINGS;

import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;

/** The functions on strings. */
final class StringFunctions {
    private static final Code ROOT_LOCALE = Code.of("$T.ROOT", Locale.class);
    private static final Code THE_END = Code.of("$T.MAX_VALUE", Long.class);

    static final List<Builtin> ALL = List.of(
            of("len", Builtin.fixed(new Shape.Int(0, Integer.MAX_VALUE)), call(STRINGS, "length"), STRING),
            of("substring", SAME, call(STRINGS, "substring"), STRING, INT, INT),
            of("substring", SAME, call(STRINGS, "substring", THE_END), STRING, INT),
            of("substr", SAME, call(STRINGS, "substring"), STRING, INT, INT),
            of("substr", SAME, call(STRINGS, "substring", THE_END), STRING, INT),
            of("contains", BOOL, method("contains"), STRING, STRING),
            of("starts_with", BOOL, method("startsWith"), STRING, STRING),
            of("ends_with", BOOL, method("endsWith"), STRING, STRING),
            of("upper", SAME, method("toUpperCase", ROOT_LOCALE), STRING),
            of("lower", SAME, method("toLowerCase", ROOT_LOCALE), STRING),
            of("trim", SAME, method("strip"), STRING),
            of("reverse", SAME, call(STRINGS, "reverse"), STRING),
            of("replace", SAME, method("replace"), STRING, STRING, STRING),
            of("split", Builtin.fixed(Type.listOf(Type.STRING).shape()), call(STRINGS, "split"), STRING, STRING));

    private StringFunctions() {}
}
