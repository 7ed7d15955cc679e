package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import java.util.function.UnaryOperator;

/**
 * Where an operator keeps its state. The same code works on locals, for one running total, and on arrays, for one
 * total a group or one value a row.
 */
@FunctionalInterface
public interface Cells {
    /** What to pass as the row where there is only one. */
    Code ONLY_ROW = Code.of("0");

    /** A new cell, which starts with the given value. */
    Cell declare(TypeName type, String hint, Code initial);

    default Cell declare(TypeName type, String hint) {
        return declare(type, hint, Value.Scalar.zeroOf(type));
    }

    /** Declares a variable, and gives the code that names it. */
    @FunctionalInterface
    interface Variables {
        Code declare(TypeName type, String hint, Code initial);
    }

    /** Cells that hold one value each, whatever the row. */
    static Cells single(Variables variables) {
        return (type, hint, initial) -> {
            Code variable = variables.declare(type, hint, initial);
            return row -> variable;
        };
    }

    static Cells localsOf(Block block) {
        return single(block::declare);
    }

    /** One set of values of the cells, such as those of one row. */
    @FunctionalInterface
    interface State {
        Code of(Cell cell);

        /** The state of other cells, which code reads once it has been changed so. */
        default State through(UnaryOperator<Code> change) {
            return cell -> change.apply(of(cell));
        }

        static State at(Code row) {
            return cell -> cell.get(row);
        }
    }

    @FunctionalInterface
    interface Cell {
        Code get(Code row);

        default void set(Block block, Code row, Code value) {
            block.add("$L = $L", get(row), value);
        }
    }
}
