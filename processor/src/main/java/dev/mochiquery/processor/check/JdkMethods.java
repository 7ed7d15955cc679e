package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        if (is("isEmpty", 1)
                && target.type().isOptional()
                && target.type().is(Shape.Basic.STRING)
                && declaredType(target) == null) {
            return Optional.of(checker.fail(TypeProblems.emptyOrNone(call.span())));
        }
        // Java's way to compare with what may be null.
        boolean isOnConstant = Terms.bare(target) instanceof Term.Constant || Terms.bare(target) instanceof Term.Static;
        if (is("equals", 2) && areOfUnrelatedClasses()) {
            return Optional.of(
                    isOnConstant
                            ? equal(target, call.value(1))
                            : Bindings.unlessNone(
                                    target, left -> Bindings.unlessNone(call.value(1), right -> equal(left, right))));
        }
        if (is("equals", 2) && isOnConstant) {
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
        JavaType declared = declaredType(value);
        return declared != null && declared.wrapped() != null;
    }

    private static @Nullable JavaType declaredType(Term value) {
        return Terms.bare(value) instanceof Term.Call made ? made.method().result() : Terms.declaredType(value);
    }

    private Optional<Term> ofOptional(Term value) {
        if (is("equals", 2)) {
            return Optional.of(equal(value, call.value(1)));
        }
        // Of one that is known to be there, isEmpty can only be asking about the content.
        if (is("isPresent", 1) || (is("isEmpty", 1) && value.type().canBeNone())) {
            Term isPresent = checker.operators.isPresent(value);
            return Optional.of(call.name().equals("isPresent") ? isPresent : new Term.Not(isPresent));
        } else if (is("get", 1) || is("orElseThrow", 1)) {
            return Optional.of(new Term.Require(value, call.origin()));
        }
        return is("orElse", 2)
                ? Optional.of(checker.conditionals.withDefault(value, call.value(1), call.span()))
                : Optional.empty();
    }

    /**
     * Java's {@code equals} would then be false whatever the values, as for an enum and its name; or would depend on which
     * box an integer is put in.
     */
    private boolean areOfUnrelatedClasses() {
        Type left = call.value(0).type();
        Type right = call.value(1).type();
        return !Checker.anyError(call.values())
                && (left.isInt() != right.isInt()
                        || !checker.world.classOf(left).overlaps(checker.world.classOf(right)));
    }

    private Term equal(Term left, Term right) {
        return checker.operators.compare(Comparison.EQUAL, left, right, call.span());
    }
}
