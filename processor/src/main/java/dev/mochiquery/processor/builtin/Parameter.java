package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a built-in function takes in one position.
 *
 * @param className the Java class that a string literal there is read as, if any
 */
public record Parameter(
        String shown, Predicate<Type> accepts, @Nullable String className) {
    public static final Parameter INT = new Parameter("int", Type::isInt, null);

    /** An int is converted. */
    public static final Parameter FLOAT = new Parameter("float", type -> type.isFloat() || type.isInt(), null);

    public static final Parameter DECIMAL = new Parameter("decimal", type -> type.is(Shape.Basic.DECIMAL), null);
    public static final Parameter STRING = new Parameter("string", type -> type.is(Shape.Basic.STRING), null);

    /** Any of some Java classes. */
    static Parameter of(Class<?>... classes) {
        return new Parameter(
                Arrays.stream(classes).map(Class::getSimpleName).collect(Collectors.joining(" | ")),
                type -> Arrays.stream(classes).anyMatch(type::is),
                classes[0].getName());
    }
}
