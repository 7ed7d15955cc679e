package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One signature of a function on single values. Adding a function takes one of these, in its topic's table. */
public record Builtin(
        String name,
        List<Parameter> parameters,
        Result result,
        Template template,
        @Nullable SparkForm sparkForm) implements Operation {
    /** The result's shape, from the arguments' and a way to look up a Java class's. */
    @FunctionalInterface
    public interface Result {
        Shape of(List<Shape> arguments, Function<Class<?>, Shape> library);
    }

    /** The Java for a call. */
    record Template(boolean canFail, Function<Use, Code> code) {}

    static final Result SAME = (arguments, library) -> arguments.get(0);
    static final Result LONG = fixed(Shape.Int.LONG);
    static final Result INT = fixed(Shape.Int.INT);
    static final Result FLOAT = fixed(Shape.Real.DOUBLE);
    static final Result DECIMAL = fixed(Shape.Basic.DECIMAL);
    static final Result STRING = fixed(Shape.Basic.STRING);
    static final Result BOOL = fixed(Shape.Basic.BOOL);

    static Result fixed(Shape shape) {
        return (arguments, library) -> shape;
    }

    static Builtin entry(String name, Result result, Template template, Parameter... parameters) {
        return new Builtin(name, List.of(parameters), result, template, null);
    }

    /** The same entry, with the function of Spark SQL that means just the same. */
    Builtin onSpark(String function) {
        return new Builtin(name, parameters, result, template, SparkForm.of(function));
    }

    @Override
    public Optional<SparkForm> onSpark(List<Shape> arguments) {
        return Optional.ofNullable(sparkForm);
    }

    static Template safe(Function<Use, Code> code) {
        return new Template(false, code);
    }

    /** A method of the first argument, which takes the rest and then any fixed arguments. */
    static Template method(String name, Code... fixed) {
        return safe(use -> use.code(0).invoke(name, arguments(use, 1, fixed)));
    }

    /** A static method that takes the arguments and then any fixed ones. */
    static Template call(Object owner, String name, Code... fixed) {
        return safe(use -> Code.call(owner, name, arguments(use, 0, fixed)));
    }

    /** As {@link #call}, for a method that may throw, and so takes the site last. */
    static Template checked(Object owner, String name, Code... fixed) {
        return new Template(
                true,
                use -> Code.call(
                        owner,
                        name,
                        Stream.concat(Arrays.stream(arguments(use, 0, fixed)), Stream.of(use.site()))
                                .toArray(Code[]::new)));
    }

    private static Code[] arguments(Use use, int from, Code... fixed) {
        return Stream.concat(use.arguments().stream().skip(from).map(Builtin::argument), Arrays.stream(fixed))
                .toArray(Code[]::new);
    }

    /** Widening a Java float first keeps it from picking an overload that gives a float. */
    private static Code argument(Scalar value) {
        return value.unboxedType().equals(TypeName.FLOAT) ? value.as(TypeName.DOUBLE) : value.code();
    }

    /** Every signature with this name, in the order in which they are tried. */
    public static List<Builtin> named(String name) {
        return all().filter(builtin -> builtin.name().equals(name)).toList();
    }

    public static Stream<Builtin> all() {
        return Stream.of(StringFunctions.ALL, NumberFunctions.ALL, TimeFunctions.ALL)
                .flatMap(List::stream);
    }

    /** Whether users call it by name, and not through an operator. */
    public boolean isFunction() {
        return Character.isLetter(name.charAt(0));
    }

    public String signature() {
        return print(parameters.stream().map(Parameter::shown).toList());
    }

    @Override
    public Value evaluate(Use use) {
        return new Scalar(
                template.code().apply(use), use.block().unit().representation().nameOf(use.result()));
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return template.canFail();
    }

    @Override
    public String print(List<String> arguments) {
        return isFunction()
                ? name + "(" + String.join(", ", arguments) + ")"
                : String.join(" " + name + " ", arguments);
    }

    @Override
    public boolean isOperator() {
        return !isFunction();
    }
}
