package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A query's value at compile time: the Java that computes it, and the condition under which it is not none. The Java
 * may be evaluated only when that holds. So an optional number is never boxed, and a record literal is never built
 * until it leaves the query.
 */
public sealed interface Value {
    Condition present();

    /** The same code under another condition, for a caller that knows better when it is present. */
    Value presentIf(Condition condition);

    /** This value, but none unless the condition holds, which is tested first. */
    default Value onlyIf(Condition condition) {
        return presentIf(condition.and(present()));
    }

    /** An equal value that is cheap to use again, and is computed here. */
    Value pinned(Block block, String hint);

    default Scalar scalar() {
        return (Scalar) this;
    }

    /** Anything that is one Java expression, lists and Java records included. */
    record Scalar(
            Code code,
            TypeName javaType,
            Condition present,
            @Nullable Encoding encoding) implements Value {
        private static final int MAX_REPEATED_GUARD_WEIGHT = 40;
        private static final int MAX_REPEATED_DECIMAL_WEIGHT = 100;

        public Scalar(Code code, TypeName javaType, Condition present) {
            this(code, javaType, present, null);
        }

        public Scalar(Code code, TypeName javaType) {
            this(code, javaType, Condition.TRUE);
        }

        /** A reference that is none when it is null. */
        public static Scalar nullable(Code code, TypeName javaType) {
            return new Scalar(code, javaType, Condition.notNull(code));
        }

        @Override
        public Scalar presentIf(Condition condition) {
            return new Scalar(code, javaType, condition, encoding);
        }

        /** Another value that is none exactly when this one is. */
        public Scalar derive(Code derived, TypeName derivedType) {
            return new Scalar(derived, derivedType, present);
        }

        public TypeName unboxedType() {
            return javaType.isBoxedPrimitive() ? javaType.unbox() : javaType;
        }

        /** The number as an expression of exactly this primitive type. */
        public Code as(TypeName primitive) {
            if (javaType.equals(primitive)) {
                return code;
            }
            // Java has no cast from a box to a narrower primitive.
            return javaType.isBoxedPrimitive() && !unboxedType().equals(primitive)
                    ? code.invoke(primitive + "Value")
                    : code.castTo(primitive);
        }

        /** The value, or null if it is none. */
        public Code orNull(Block block) {
            // A last test that the code is not null is not needed. An earlier one guards the tests after it.
            List<Condition> tests = block.simplify(present).conjuncts();
            boolean endsInOwnTest =
                    !tests.isEmpty() && tests.get(tests.size() - 1).equals(Condition.notNull(code));
            Condition safe = Condition.all(tests.subList(0, tests.size() - (endsInOwnTest ? 1 : 0)));
            return safe.choose(code, Code.NULL);
        }

        @Override
        public Scalar pinned(Block block, String hint) {
            Condition guard = block.simplify(present);
            if (code.isAtomic() || guard.isFalse()) {
                return presentIf(guard);
            }
            if (encoding instanceof Encoding.Date
                    || (encoding instanceof Encoding.Scaled scaled
                            && scaled.isStored()
                            && code.weight() <= MAX_REPEATED_DECIMAL_WEIGHT)) {
                // Its object is made only where the encoding will not do.
                return presentIf(guard);
            }
            if (!javaType.isPrimitive()) {
                Code local = block.declare(javaType, hint, orNull(block));
                return guard.isTrue() ? new Scalar(local, javaType) : nullable(local, javaType);
            }
            if (guard.code().weight() > MAX_REPEATED_GUARD_WEIGHT) {
                guard = Condition.of(block.declare(TypeName.BOOLEAN, Names.compound("has", hint), guard.code()));
            }
            return new Scalar(block.declare(javaType, hint, guard.choose(code, zeroOf(javaType))), javaType, guard);
        }

        /** What stands in a variable of this type while the value is none. */
        public static Code zeroOf(TypeName type) {
            return !type.isPrimitive() ? Code.NULL : type.equals(TypeName.BOOLEAN) ? Code.of("false") : Code.of("0");
        }
    }

    /** A record literal. A field's own condition does not repeat the record's. */
    record Struct(Map<String, Value> fields, Condition present) implements Value {
        public Value field(String name) {
            return Objects.requireNonNull(fields.get(name), name).onlyIf(present);
        }

        @Override
        public Struct presentIf(Condition condition) {
            return new Struct(fields, condition);
        }

        @Override
        public Struct pinned(Block block, String hint) {
            return map((name, unused) -> field(name).pinned(block, Names.compound(hint, name)));
        }

        public Struct map(BiFunction<String, Value, Value> change) {
            Map<String, Value> changed = new LinkedHashMap<>();
            fields.forEach((name, value) -> changed.put(name, change.apply(name, value)));
            return new Struct(changed, present);
        }
    }
}
