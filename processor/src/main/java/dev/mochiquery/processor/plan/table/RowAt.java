package dev.mochiquery.processor.plan.table;

import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** The record that a table makes of the row with a number. */
public record RowAt(Variable table, Term row, Type type) implements Term {
    /** What a scan of {@link RowNumbers} binds in place of its variable: the number, as if it were a field. */
    public static Term.Field numberOf(Variable scanned) {
        return new Term.Field(
                new Term.Ref(scanned),
                scanned.name(),
                null,
                new Type(Shape.Int.INT, scanned.type().presence()));
    }

    /** Whether a count of the term counts each row of the scan that binds this variable. */
    public static boolean isInEveryRow(Term counted, Variable scanned) {
        Term term = Terms.bare(counted);
        return term.equals(Term.TRUE) || (term instanceof RowAt at && at.row().equals(numberOf(scanned)));
    }

    public ColumnRead read(TableColumn column) {
        return new ColumnRead(table, column, row, column.type().type().orNoneIf(type.presence()));
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new RowAt(table, change.apply(row), type);
    }
}
