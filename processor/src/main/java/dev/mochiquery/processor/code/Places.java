package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.code.Value.Struct;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Moves values between a query and Java's variables. Whether a value fits has been checked before it gets here. */
public final class Places {
    private static final TypeName BIG_INTEGER = ClassName.get(BigInteger.class);

    private Places() {}

    /** The value of an expression that has no effects, so that it can be repeated. */
    public static Value read(Block block, Code code, JavaType place) {
        boolean isNeverNull = place.name().isPrimitive() || !place.type().canBeNone();
        Condition present = isNeverNull ? Condition.TRUE : Condition.notNull(code);
        JavaType wrapped = place.wrapped();
        if (wrapped != null) {
            String getter = wrapped.name().isPrimitive()
                    ? "getAs" + Names.capitalised(wrapped.name().toString())
                    : "get";
            return readPresent(block, code.invoke(getter), wrapped)
                    .onlyIf(present.and(Condition.of(code.invoke("isPresent"))));
        }
        return readPresent(block, code, place).onlyIf(present);
    }

    public static Value read(Block block, Scalar owner, Member member) {
        Value value = read(block, owner.code().dot(member.access()), member.type());
        if (member.presenceTest() != null) {
            value = value.onlyIf(Condition.of(owner.code().invoke(member.presenceTest())));
        }
        return value.onlyIf(owner.present());
    }

    /** The value of an expression that must be evaluated once, and only if the condition holds. */
    public static Value readOnce(Block block, Code code, Condition condition, JavaType place, String hint) {
        Condition guard = block.simplify(condition);
        if (guard.isFalse()) {
            return block.unit().representation().none(place.shape());
        }
        if (place.name().isPrimitive()) {
            Scalar held = new Scalar(code, place.name(), guard).pinned(block, hint);
            return read(block, held.code(), place).onlyIf(held.present());
        }
        Code held = block.declare(place.name(), hint, guard.choose(code, Code.NULL));
        return read(block, held, place).onlyIf(guard.isTrue() ? guard : Condition.notNull(held));
    }

    /** As {@link #write}, for an argument that must pick one of several overloads. */
    public static Code writeExactly(Block block, Value value, JavaType place) {
        Code code = write(block, value, place);
        if (code.equals(Code.NULL)) {
            return code.castTo(place.name());
        }
        boolean isConverted = place.wrapped() != null
                || place.unboxed().equals(TypeName.CHAR)
                || place.name().equals(BIG_INTEGER);
        if (isConverted
                || !(value instanceof Scalar scalar)
                || scalar.javaType().equals(place.name())) {
            return code;
        }
        if (place.name().isPrimitive()) {
            return block.simplify(value.present()).choose(scalar.as(place.name()), zeroFor(place.name()));
        }
        boolean isAlreadyBoxed = place.name().isBoxedPrimitive()
                && !block.simplify(value.present()).isTrue();
        return isAlreadyBoxed ? code : code.castTo(place.name());
    }

    private static Value readPresent(Block block, Code code, JavaType place) {
        if (place.wrapped() != null) {
            return read(block, code, place);
        }
        if (place.shape() instanceof Shape.Fields record && Representation.isWide(record)) {
            JavaType sections = new JavaType(place.name(), Type.of(Representation.sections(record)));
            Map<String, Value> fields = new LinkedHashMap<>();
            ((Struct) readPresent(block, code, sections))
                    .fields()
                    .values()
                    .forEach(section -> fields.putAll(((Struct) section).fields()));
            return new Struct(fields, Condition.TRUE);
        }
        if (place.shape() instanceof Shape.Fields record) {
            Map<String, Value> fields = new LinkedHashMap<>();
            List<String> components = Representation.componentNames(record.names());
            for (Shape.Field field : record.fields()) {
                JavaType component = block.unit().representation().placeFor(field.type());
                fields.put(field.name(), read(block, code.invoke(components.get(fields.size())), component));
            }
            return new Struct(fields, Condition.TRUE);
        }
        if (place.unboxed().equals(TypeName.CHAR)) {
            return new Scalar(Code.call(String.class, "valueOf", code), ClassName.get(String.class));
        }
        if (place.name().equals(BIG_INTEGER)) {
            return new Scalar(Code.of("new $T($L)", BigDecimal.class, code), ClassName.get(BigDecimal.class));
        }
        return new Scalar(code, place.name());
    }

    /** An expression to assign to the place. For none it is null, an empty {@code Optional} or zero. */
    public static Code write(Block block, Value value, JavaType place) {
        Condition present = block.simplify(value.present());
        JavaType wrapped = place.wrapped();
        if (wrapped != null && wrapped.name().isPrimitive()) {
            return present.choose(
                    Code.call(place.name(), "of", write(block.fork(present), value, wrapped)),
                    Code.call(place.name(), "empty"));
        }
        if (wrapped != null) {
            return present.isFalse()
                    ? Code.call(Optional.class, "empty")
                    : Code.call(Optional.class, present.isTrue() ? "of" : "ofNullable", write(block, value, wrapped));
        }
        if (present.isFalse()) {
            return zeroFor(place.name());
        }
        if (value instanceof Struct struct) {
            return present.choose(carrier(block.fork(present), struct, place), Code.NULL);
        }
        Scalar scalar = value.scalar();
        if (place.unboxed().equals(TypeName.CHAR) || place.name().equals(BIG_INTEGER)) {
            Code converted = place.name().equals(BIG_INTEGER)
                    ? scalar.code().invoke("toBigInteger")
                    : scalar.code().invoke("charAt", Code.of("0"));
            return present.choose(converted, zeroFor(place.name()));
        }
        if (place.name().isPrimitive()) {
            return present.choose(primitive(scalar, place.name()), zeroFor(place.name()));
        }
        boolean isOtherBox =
                place.name().isBoxedPrimitive() && !scalar.unboxedType().equals(place.unboxed());
        return isOtherBox ? present.choose(scalar.as(place.unboxed()), Code.NULL) : scalar.orNull(block);
    }

    private static Code zeroFor(TypeName type) {
        boolean isNarrow = List.of(TypeName.BYTE, TypeName.SHORT, TypeName.CHAR).contains(type);
        return isNarrow ? Code.of("0").castTo(type) : Scalar.zeroOf(type);
    }

    /** A number to assign to a primitive. Java widens by itself, and needs a cast only to narrow. */
    public static Code primitive(Scalar value, TypeName target) {
        List<TypeName> byWidth =
                List.of(TypeName.BYTE, TypeName.SHORT, TypeName.INT, TypeName.LONG, TypeName.FLOAT, TypeName.DOUBLE);
        return byWidth.indexOf(value.unboxedType()) > byWidth.indexOf(target) ? value.as(target) : value.code();
    }

    private static Code carrier(Block block, Struct value, JavaType place) {
        Shape.Fields record = (Shape.Fields) place.shape();
        boolean isWide = Representation.isWide(record);
        List<Code> arguments = new ArrayList<>();
        List<TypeName> types = new ArrayList<>();
        for (Shape.Field field : (isWide ? Representation.sections(record) : record).fields()) {
            JavaType component = block.unit().representation().placeFor(field.type());
            arguments.add(write(block, isWide ? value : value.field(field.name()), component));
            types.add(component.name());
        }
        return construct(place.name(), Code.separableIfLarge(arguments, types::get));
    }

    /** {@code new}, with a diamond for a generic class. */
    public static Code construct(TypeName type, List<Code> arguments) {
        return type instanceof ParameterizedTypeName generic
                ? Code.of("new $T<>($L)", generic.rawType(), Code.list(arguments))
                : Code.of("new $T($L)", type, Code.list(arguments));
    }

    /** A new array, also of a type that Java's {@code new} does not allow. */
    public static Code newArray(TypeName element, Code length) {
        return element.isPrimitive() || element instanceof ClassName
                ? Code.of("new $T[$L]", element, length)
                : Code.of("$T.<$T>create($L)", RuntimeClass.COLUMNS, element, length);
    }
}
