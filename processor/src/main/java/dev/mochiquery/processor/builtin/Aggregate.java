package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.Supplier;

/**
 * Folds many rows into one value. It starts accumulators, which are then given each row, and finishes by reading them.
 * It does not know whether they are locals or one for each group.
 */
public interface Aggregate {
    /** The name that a plan shows. */
    String label();

    Finish start(Setup setup);

    /** Whether adding a row or finishing can throw, quite apart from the arguments. */
    default boolean canFail(List<Type> arguments) {
        return rejectsRows();
    }

    /** Whether adding a row can throw, and not just finishing. */
    default boolean rejectsRows() {
        return false;
    }

    /** Whether its accumulators merge in constant time, and leave the later part as it is. */
    default boolean canSlide() {
        return false;
    }

    /** Whether no row after the first can change the result. */
    default boolean isDecidedByFirstRow() {
        return false;
    }

    /** Whether the order of the rows cannot change the result, other than by how floats round. */
    default boolean ignoresOrder(List<Type> arguments) {
        return false;
    }

    /** Reads the result. It runs where the result is used, so a total that nothing reads cannot overflow. */
    @FunctionalInterface
    interface Finish {
        Value read(Block block, Code row);
    }

    /** What an aggregate starts from. Aggregates of the same values share their accumulators through it. */
    interface Setup {
        Type argument(int index);

        Type result();

        /** Where the aggregate stands, for the message if it fails. */
        Code site();

        /** The cells' names get the argument's appended. */
        Cells cells();

        Representation representation();

        /** Whether fewer than 2^31 rows can come. */
        boolean hasFewRows();

        /** The accumulator of this kind for these arguments, made now unless another aggregate has made it. */
        <A extends Accumulator> A share(Class<A> kind, String variant, Supplier<A> create);

        /** Adds an accumulator that no other aggregate shares. */
        void add(Accumulator accumulator);

        /** Counts the rows whose first argument is not none. */
        Cells.Cell count();
    }
}
