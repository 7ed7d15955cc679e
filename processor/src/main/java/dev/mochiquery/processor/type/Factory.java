package dev.mochiquery.processor.type;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A way to make an object from named values: a constructor, a builder, or a bean's setters.
 *
 * @param setters null for a constructor, whose parameters may be followed by inputs for the product's own setters
 * @param overloaded whether Java could take a call to it for a call to another
 */
public record Factory(
        JavaClass product, List<Input> inputs, @Nullable Setters setters, boolean overloaded) {
    /**
     * The object whose methods take the inputs.
     *
     * @param start the product's static method that gives the builder, or null for a bean, which is its own
     */
    public record Setters(TypeName type, @Nullable String start) {}

    public Factory withInputs(List<Input> some) {
        return new Factory(product, some, setters, overloaded);
    }

    /**
     * One named value.
     *
     * @param setter null for a constructor's parameter
     * @param overloads the other setters that could take it
     */
    public record Input(
            String name,
            JavaType type,
            boolean isRequired,
            @Nullable Setter setter,
            List<Input> overloads) {
        public static Input parameter(String name, JavaType type) {
            return new Input(name, type, true, null, List.of());
        }

        /** Whether it takes just what the product's property of that name gives. */
        public boolean hasTypeOfProperty(JavaClass product) {
            return product.member(name)
                    .filter(property -> property.type().name().equals(type.name()))
                    .isPresent();
        }
    }

    /**
     * The method that takes an input.
     *
     * @param property its name without a prefix such as {@code set}
     * @param skipsNone whether it is left out for none, because it would refuse null
     */
    public record Setter(String method, String property, boolean isChained, boolean skipsNone) {}

    /** The name of the input that a label fills. A label is spelt as it would be to read the property. */
    public Optional<String> inputFor(String label) {
        for (String spelling : Names.spellings(label)) {
            Optional<Input> found = inputs.stream()
                    .filter(input -> input.name().equals(spelling))
                    .findFirst()
                    .or(() -> inputs.stream()
                            .filter(input -> input.setter() != null
                                    && input.setter().property().equals(spelling))
                            .findFirst());
            if (found.isPresent()) {
                return found.map(Input::name);
            }
        }
        return Optional.empty();
    }

    public List<String> names() {
        return inputs.stream().map(Input::name).toList();
    }

    /** Whether it is a constructor from a class file that does not name its parameters. */
    public boolean hasLostNames() {
        return setters == null && !product.isRecord() && Names.areMadeUp(names());
    }
}
