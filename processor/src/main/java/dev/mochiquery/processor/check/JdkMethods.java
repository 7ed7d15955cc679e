package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import java.util.Objects;
import java.util.Optional;

/**
 * The JDK's methods that would not mean in a query what they mean in Java, because a query sees their values otherwise:
 * an {@code Optional} as its content, all integers as one type, and a list that is none as empty.
 */
final class JdkMethods {
    private final Checker checker;
    private final Invocation call;

    JdkMethods(Checker checker, Invocation call) {
        this.checker = checker;
        this.call = call;
    }

    /** Empty for an ordinary method. The target is the call's first argument. */
    Optional<Term> on(Term target) {
        Optional<Term> ofOptional = isJavaOptional(target) ? ofOptional(target) : Optional.empty();
        if (ofOptional.isPresent()) {
            return ofOptional;
        }
        if (is("equals", 2) && areOfUnrelatedClasses()) {
            return Optional.of(Bindings.unlessNone(
                    target, left -> Bindings.unlessNone(call.value(1), right -> equal(left, right))));
        }
        if (is("equals", 2)
                && (Terms.bare(target) instanceof Term.Constant || Terms.bare(target) instanceof Term.Static)) {
            // Java's way to compare with what may be null.
            return Optional.of(Conditionals.truth(checker.java.callOn(target, call)));
        }
        boolean mayBeNoList =
                target.type().canBeNone() && target.type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET);
        if (mayBeNoList && (is("isEmpty", 1) || is("size", 1))) {
            Term ofNone = call.name().equals("size") ? Term.Constant.of(0) : Term.TRUE;
            Term result = checker.java.callOn(target, call);
            return Optional.of(new Term.Default(result, ofNone, result.type().with(Presence.ALWAYS)));
        }
        return Optional.empty();
    }

    /** Empty for an ordinary static method. */
    Optional<Term> of(JavaClass owner) {
        return owner.is(Objects.class) && is("equals", 2) && areOfUnrelatedClasses()
                ? Optional.of(equal(call.value(0), call.value(1)))
                : Optional.empty();
    }

    private boolean is(String name, int arguments) {
        return call.name().equals(name) && call.count() == arguments;
    }

    private static boolean isJavaOptional(Term value) {
        JavaType declared =
                Terms.bare(value) instanceof Term.Call made ? made.method().result() : Terms.declaredType(value);
        return declared != null && declared.wrapped() != null;
    }

    private Optional<Term> ofOptional(Term value) {
        if (is("isPresent", 1) || is("isEmpty", 1)) {
            Term isPresent = checker.operators.isPresent(value);
            return Optional.of(call.name().equals("isPresent") ? isPresent : new Term.Not(isPresent));
        } else if (is("get", 1) || is("orElseThrow", 1)) {
            return Optional.of(new Term.Require(value, call.origin()));
        }
        return is("orElse", 2)
                ? Optional.of(checker.conditionals.withDefault(value, call.value(1), call.span()))
                : Optional.empty();
    }

    /** Java's {@code equals} would then be false whatever the values, as for an enum and its name. */
    private boolean areOfUnrelatedClasses() {
        return !Checker.anyError(call.values())
                && !checker.world
                        .classOf(call.value(0).type())
                        .overlaps(checker.world.classOf(call.value(1).type()));
    }

    private Term equal(Term left, Term right) {
        return checker.operators.compare(Comparison.EQUAL, left, right, call.span());
    }
}
