package dev.mochiquery.processor.type;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to make an object from named values: a constructor, a builder, or a bean's setters.
 *
 * @param setters null for a constructor
 * @param overloaded whether Java could take a call to it for a call to another
 */
public record Factory(
        JavaClass product, List<Input> inputs, @Nullable Setters setters, boolean overloaded) {
    /**
     * The object whose methods take the inputs.
     *
     * @param start the product's static method that gives the builder, or null for a bean, which is its own
     * @param skipsNone whether a setter is left out for none, as protobuf needs
     */
    public record Setters(TypeName type, @Nullable String start, boolean skipsNone) {}

    public Factory withInputs(List<Input> some) {
        return new Factory(product, some, setters, overloaded);
    }

    /** {@code javaName} is a constructor's parameter, or a builder's method. */
    public record Input(String name, String javaName, JavaType type, boolean isRequired, boolean isChained) {}

    public List<String> names() {
        return inputs.stream().map(Input::name).toList();
    }

    /** Whether it is a constructor from a class file that does not name its parameters. */
    public boolean hasLostNames() {
        return setters == null && !product.isRecord() && Names.areMadeUp(names());
    }
}
