package dev.mochiquery.processor.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to make an object from named values: a constructor, or a builder.
 *
 * @param builderMethod the static method that gives a builder, or null for a constructor
 * @param overloaded whether Java could take a call to it for a call to another
 */
public record Factory(
        JavaClass product, List<Input> inputs, @Nullable String builderMethod, boolean overloaded) {
    /** {@code javaName} is a constructor's parameter, or a builder's method. */
    public record Input(String name, String javaName, JavaType type) {}

    public List<String> names() {
        return inputs.stream().map(Input::name).toList();
    }
}
