package dev.mochiquery.processor.plan;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Set;
import java.util.regex.Pattern;

/** The calls that are known to give the same value each time and to have no effects, though they may throw. */
public final class PureCalls {
    private static final Set<String> UNREPEATABLE = Set.of("now", "random", "randomUUID", "systemDefault");
    private static final Pattern VALUE_CLASS = Pattern.compile(
            "java\\.(time\\.(?!Clock|InstantSource)[A-Z]\\w+|math\\.\\w+|util\\.UUID|lang\\.(Math|String))");

    private PureCalls() {}

    /** Whether every call in the term is one. The user's own method may give another value each time. */
    public static boolean areAllIn(Node term) {
        return !Terms.any(
                term,
                node -> node.runsUserCode()
                        && !(node instanceof Term.Call call
                                && includes(call)
                                && call.method().checkedExceptions().isEmpty()));
    }

    private static boolean includes(Term.Call call) {
        TypeName owner = call.method().staticOwner();
        return (owner != null ? isValueClass(owner) : call.receiver() != null)
                && !UNREPEATABLE.contains(call.method().name())
                && isValue(call.type())
                && call.children().stream().allMatch(part -> isValue(part.type()));
    }

    /** Whether values of the type never change. */
    public static boolean isValue(Type type) {
        return type.isNumber()
                || type.is(Shape.Basic.BOOL)
                || type.is(Shape.Basic.STRING)
                || (type.shape() instanceof Shape.Instance instance
                        && isValueClass(instance.javaClass().name()));
    }

    private static boolean isValueClass(TypeName name) {
        return VALUE_CLASS.matcher(name.toString()).matches();
    }
}
