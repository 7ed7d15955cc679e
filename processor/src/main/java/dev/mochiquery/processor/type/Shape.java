package dev.mochiquery.processor.type;

import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A type, apart from whether it can be none. Each prints as users know it. */
public sealed interface Shape {
    enum Basic implements Shape {
        DECIMAL,
        BOOL,
        STRING,

        /** The literal {@code none}, or an element of {@code []}, before its use gives it a type. */
        NONE,

        /** Fits everywhere, so that one mistake gives one error. */
        ERROR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** An integer. Its known range is what lets generated code leave out most overflow checks. */
    record Int(long min, long max) implements Shape {
        public static final Int BYTE = new Int(Byte.MIN_VALUE, Byte.MAX_VALUE);
        public static final Int SHORT = new Int(Short.MIN_VALUE, Short.MAX_VALUE);
        public static final Int INT = new Int(Integer.MIN_VALUE, Integer.MAX_VALUE);
        public static final Int LONG = new Int(Long.MIN_VALUE, Long.MAX_VALUE);

        public boolean fitsIn(Int other) {
            return min >= other.min && max <= other.max;
        }

        public boolean contains(long value) {
            return min <= value && value <= max;
        }

        public Int union(Int other) {
            return new Int(Math.min(min, other.min), Math.max(max, other.max));
        }

        @Override
        public String toString() {
            return "int";
        }
    }

    /** Mochi's {@code float}. It is computed as a double; {@code SINGLE} is a value that a Java float holds exactly. */
    enum Real implements Shape {
        SINGLE,
        DOUBLE;

        @Override
        public String toString() {
            return "float";
        }
    }

    /** The type of a record literal, or of a record that the language makes. */
    record Fields(List<Field> fields, Role role) implements Shape {
        public Fields(List<Field> fields) {
            this(fields, Role.PLAIN);
        }

        public Fields withTypes(Function<Field, Type> change) {
            return new Fields(
                    fields.stream()
                            .map(field -> new Field(field.name(), change.apply(field)))
                            .toList(),
                    role);
        }

        public List<String> names() {
            return fields.stream().map(Field::name).toList();
        }

        public Optional<Field> field(String name) {
            return fields.stream().filter(field -> field.name().equals(name)).findFirst();
        }

        @Override
        public String toString() {
            return fields.stream()
                    .map(field -> field.name() + ": " + field.type())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }

    enum Role {
        PLAIN,

        /** A group, which has {@code items} and is also the list of them. */
        GROUP,

        /** A group's row that is made of several variables, and also has their fields. */
        VARIABLES,
        /** Takes one value that may be none through a stream or a window, which cannot carry none itself. */
        ENVELOPE
    }

    record Field(String name, Type type) {}

    /**
     * Mochi's list.
     *
     * @param container the Java type that holds the elements, or null where the generator may choose their type
     * @param ownKind what it then holds them in: a {@code List}, an {@code Iterator} or a {@code Flux}
     */
    record ListOf(Type element, @Nullable Container container, Container.Kind ownKind) implements Shape {
        public ListOf(Type element, @Nullable Container container) {
            this(element, container, Container.Kind.COLLECTION);
        }

        public Container.Kind kind() {
            return container != null ? container.kind() : ownKind;
        }

        /** Whether it is held in a {@code List}, of any class that the generator chooses. */
        public boolean isPlainList() {
            return container == null ? ownKind == Container.Kind.COLLECTION : container.is(List.class);
        }

        @Override
        public String toString() {
            return (kind() == Container.Kind.PUBLISHER ? "stream<" : "list<") + element + ">";
        }
    }

    record MapOf(JavaType key, JavaType value, JavaClass javaClass) implements Shape {
        /** Whether it is one of the types that a {@code TreeMap} has and a {@code LinkedHashMap} does not. */
        public boolean isSorted() {
            return javaClass.is(SortedMap.class) || javaClass.is(NavigableMap.class) || javaClass.is(TreeMap.class);
        }

        @Override
        public String toString() {
            return "map<" + key.type() + ", " + value.type() + ">";
        }
    }

    /** A Java record, an enum or any other object. */
    record Instance(JavaClass javaClass) implements Shape {
        @Override
        public String toString() {
            return javaClass.toString();
        }
    }
}
