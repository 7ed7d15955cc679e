package dev.mochiquery.processor.plan.table;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** A table, or a selection of its rows, as the list of a scan that makes no records. See {@link RowAt#numberOf}. */
public record RowNumbers(Variable table, Term rows) implements Term {
    public boolean isWholeTable() {
        return rows instanceof Term.Ref ref && ref.variable() == table;
    }

    @Override
    public Type type() {
        return rows.type();
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new RowNumbers(table, change.apply(rows));
    }
}
