package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.builtin.Builtin.BOOL;
import static dev.mochiquery.processor.builtin.Builtin.SAME;
import static dev.mochiquery.processor.builtin.Builtin.call;
import static dev.mochiquery.processor.builtin.Builtin.entry;
import static dev.mochiquery.processor.builtin.Builtin.method;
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
            entry("len", Builtin.fixed(new Shape.Int(0, Integer.MAX_VALUE)), call(STRINGS, "length"), STRING)
                    .onSpark("length"),
            entry("substring", SAME, call(STRINGS, "substring"), STRING, INT, INT),
            entry("substring", SAME, call(STRINGS, "substring", THE_END), STRING, INT),
            entry("substr", SAME, call(STRINGS, "substring"), STRING, INT, INT),
            entry("substr", SAME, call(STRINGS, "substring", THE_END), STRING, INT),
            entry("contains", BOOL, method("contains"), STRING, STRING).onSpark("contains"),
            entry("starts_with", BOOL, method("startsWith"), STRING, STRING).onSpark("startswith"),
            entry("ends_with", BOOL, method("endsWith"), STRING, STRING).onSpark("endswith"),
            entry("upper", SAME, method("toUpperCase", ROOT_LOCALE), STRING),
            entry("lower", SAME, method("toLowerCase", ROOT_LOCALE), STRING),
            entry("trim", SAME, method("strip"), STRING),
            entry("reverse", SAME, call(STRINGS, "reverse"), STRING).onSpark("reverse"),
            entry("replace", SAME, method("replace"), STRING, STRING, STRING),
            entry("split", Builtin.fixed(Type.listOf(Type.STRING).shape()), call(STRINGS, "split"), STRING, STRING));

    private StringFunctions() {}
}
