package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.DATES;
import static dev.mochiquery.processor.code.RuntimeClass.FLOATS;
import static dev.mochiquery.processor.code.RuntimeClass.INTS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.Set;
import java.util.UUID;

/**
 * The one equality and order of each kind of single value, in the forms that operators need. The forms stand side by
 * side because they must agree. All of them take values that are present.
 */
public enum Domain {
    INT {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return Condition.compare(
                    b.javaType().isPrimitive() ? beside(a, b) : a.as(a.unboxedType()), "==", beside(b, a));
        }

        @Override
        Condition less(Scalar a, Scalar b) {
            return Condition.compare(beside(a, b), "<", beside(b, a));
        }

        @Override
        Condition greater(Scalar a, Scalar b) {
            return Condition.compare(beside(a, b), ">", beside(b, a));
        }
    },
    FLOAT {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return Condition.of(Code.call(FLOATS, "equal", a.code(), b.code()));
        }

        @Override
        Condition less(Scalar a, Scalar b) {
            return Condition.of(Code.call(FLOATS, "less", a.code(), b.code()));
        }

        @Override
        Condition greater(Scalar a, Scalar b) {
            return Condition.of(Code.call(FLOATS, "greater", a.code(), b.code()));
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(Code.call(FLOATS, "code", value.code()), TypeName.LONG);
        }
    },
    BOOL {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return INT.equal(a, b);
        }

        @Override
        Code compare(Scalar a, Scalar b) {
            return Code.call(Boolean.class, "compare", a.code(), b.code());
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(Condition.of(value.code()).choose(Code.of("1"), Code.of("0")), TypeName.INT);
        }
    },
    ENUM {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return Condition.compare(a.code(), "==", b.code());
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(Code.call(INTS, "ordinal", value.code()), TypeName.INT);
        }
    },
    DATE {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return hasCode(a, b) ? INT.equal(hashKey(a), hashKey(b)) : super.equal(a, b);
        }

        @Override
        Condition less(Scalar a, Scalar b) {
            return hasCode(a, b) ? INT.less(hashKey(a), hashKey(b)) : super.less(a, b);
        }

        @Override
        Condition greater(Scalar a, Scalar b) {
            return hasCode(a, b) ? INT.greater(hashKey(a), hashKey(b)) : super.greater(a, b);
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(
                    value.encoding() instanceof Encoding.Date date
                            ? date.code()
                            : Code.call(DATES, "code", value.code()),
                    TypeName.LONG);
        }
    },
    DECIMAL {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return Condition.compare(compare(a, b), "==", Code.of("0"));
        }

        @Override
        Code compare(Scalar a, Scalar b) {
            return ScaledDecimals.compare(a, b);
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(value.code().invoke("stripTrailingZeros"), value.javaType());
        }

        @Override
        public Scalar sortKey(Scalar value) {
            return value;
        }
    },

    /** Offset and zoned date-times, which compare by instant. */
    MOMENT {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return Condition.of(a.code().invoke("isEqual", b.code()));
        }

        @Override
        Code compare(Scalar a, Scalar b) {
            return OBJECT.compare(hashKey(a), hashKey(b));
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return value.derive(value.code().invoke("toInstant"), ClassName.get(Instant.class));
        }
    },
    OFFSET_TIME {
        @Override
        Condition equal(Scalar a, Scalar b) {
            return MOMENT.equal(a, b);
        }

        @Override
        Code compare(Scalar a, Scalar b) {
            return Code.call(
                    Long.class, "compare", hashKey(a).code(), hashKey(b).code());
        }

        @Override
        public Scalar hashKey(Scalar value) {
            return DATE.hashKey(value);
        }
    },

    /** Strings, and objects with their own {@code equals} and {@code compareTo}. */
    OBJECT;

    /** Whether a value of this shape is a single leaf whose sort key is an integer. */
    public static boolean hasIntegerKeys(Shape shape) {
        return Set.of(INT, FLOAT, BOOL, ENUM, DATE).contains(of(shape));
    }

    /** Whether a value of this shape is a single leaf whose hash key is in the same order as its sort key. */
    public static boolean canMerge(Shape shape) {
        return hasIntegerKeys(shape) || shape == Shape.Basic.STRING || shape == Shape.Basic.DECIMAL;
    }

    /** Whether equal values of this shape are alike in every way, as 2.5 and 2.50 or 0.0 and -0.0 are not. */
    public static boolean isToldByEquality(Shape shape) {
        return Set.of(INT, BOOL, ENUM, DATE).contains(of(shape)) || shape == Shape.Basic.STRING;
    }

    /** Whether a value's hash key is an integer, or an object whose hash code is the same in every run. */
    public static boolean hasStableHash(Type type) {
        return hasIntegerKeys(type.shape()) || type.is(Shape.Basic.STRING) || type.is(UUID.class);
    }

    /** Whether the sort key is an integer, and not an object. */
    public boolean sortsAsInteger() {
        return this != DECIMAL && this != MOMENT && this != OBJECT;
    }

    public static Domain of(Shape shape) {
        if (shape instanceof Shape.Int) {
            return INT;
        }
        if (shape instanceof Shape.Real) {
            return FLOAT;
        }
        if (shape instanceof Shape.Instance instance) {
            return of(instance.javaClass());
        }
        return shape == Shape.Basic.BOOL ? BOOL : shape == Shape.Basic.DECIMAL ? DECIMAL : OBJECT;
    }

    private static Domain of(JavaClass javaClass) {
        if (javaClass.isEnum()) {
            return ENUM;
        }
        if (javaClass.is(OffsetDateTime.class) || javaClass.is(ZonedDateTime.class)) {
            return MOMENT;
        }
        return javaClass.is(LocalDate.class) ? DATE : javaClass.is(OffsetTime.class) ? OFFSET_TIME : OBJECT;
    }

    Condition equal(Scalar a, Scalar b) {
        return Condition.of(a.code().invoke("equals", b.code()));
    }

    Condition less(Scalar a, Scalar b) {
        return Condition.compare(compare(a, b), "<", Code.of("0"));
    }

    Condition greater(Scalar a, Scalar b) {
        return Condition.compare(compare(a, b), ">", Code.of("0"));
    }

    Code compare(Scalar a, Scalar b) {
        return a.code().invoke("compareTo", b.code());
    }

    /** An integer, or an object whose {@code equals} does, that is equal for equal values and for no others. */
    public Scalar hashKey(Scalar value) {
        return value;
    }

    /** An integer, or an object whose {@code compareTo} does, that is ordered as the values are. */
    public Scalar sortKey(Scalar value) {
        return hashKey(value);
    }

    static boolean hasCode(Scalar a, Scalar b) {
        return a.encoding() instanceof Encoding.Date || b.encoding() instanceof Encoding.Date;
    }

    /** Lint tools refuse a comparison with a literal that is outside the other side's Java type. */
    private static Code beside(Scalar value, Scalar other) {
        long literal = other.code().integer().orElse(0);
        TypeName type = value.unboxedType();
        boolean fits = type.equals(TypeName.BYTE)
                ? (byte) literal == literal
                : type.equals(TypeName.SHORT)
                        ? (short) literal == literal
                        : !type.equals(TypeName.INT) || (int) literal == literal;
        return fits ? value.code() : value.as(TypeName.LONG);
    }
}
