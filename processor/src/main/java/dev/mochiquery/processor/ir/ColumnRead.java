package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** A table's value in one column, for the row with a number. It is none if that number is. */
public record ColumnRead(Variable table, TableColumn column, Term row, Type type) implements Term {
    @Override
    public ColumnRead map(UnaryOperator<Term> change) {
        return new ColumnRead(table, column, change.apply(row), type);
    }
}
