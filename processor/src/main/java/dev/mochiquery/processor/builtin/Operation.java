package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.Optional;

/** An operator, a conversion or a function on single values. It is none when any argument is, and has no effects. */
public interface Operation {
    /**
     * One use of an operation. The arguments are present wherever the result's code runs.
     *
     * @param site where the use stands, for the message if it fails
     */
    record Use(Block block, List<Scalar> arguments, List<Shape> shapes, Shape result, Code site) {
        public Scalar argument(int index) {
            return arguments.get(index);
        }

        /** Whether all arguments are present. An operation that writes a statement must test this itself. */
        public Condition isPresent() {
            return Condition.all(arguments.stream().map(Scalar::present).toList());
        }

        public Code code(int index) {
            return argument(index).code();
        }
    }

    Value evaluate(Use use);

    /** Whether it can throw, which limits where a plan may move it. */
    boolean canFail(List<Shape> arguments);

    /** As a plan shows it. Arguments that are operations come in parentheses if {@link #isOperator}. */
    String print(List<String> arguments);

    /** Empty if Spark has nothing that means the same. */
    default Optional<SparkForm> onSpark(List<Shape> arguments) {
        return Optional.empty();
    }

    default boolean isOperator() {
        return false;
    }

    /** Whether it does enough work to be worth moving out of a loop. */
    default boolean isCostly() {
        return false;
    }

    /** Whether its code may hold an argument's more than once. */
    default boolean repeatsArguments() {
        return false;
    }
}
