package dev.mochiquery.processor.plan.table;

import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A condition on a coded column, which runs at most once for each {@code entry} of the column's dictionary. */
public record EntryTest(Variable table, TableColumn column, Variable entry, Term condition) implements Term {
    /**
     * Whether a row passes a test that a variable holds. If the type allows it, this is none when the row's value is.
     *
     * @param read of which only the row is a part of this term, since the test needs its code and not its value
     */
    public record Passes(Term test, ColumnRead read, Type type, boolean canFail) implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Passes(change.apply(test), read.map(change), type, canFail);
        }
    }

    /** {@code isEntry} tells the terms of the condition that read the column. */
    public static EntryTest of(Variable table, TableColumn column, Term condition, Predicate<Term> isEntry) {
        Variable entry = new Variable(column.name(), column.type().type().with(Presence.OPTIONAL));
        return new EntryTest(table, column, entry, replaced(condition, isEntry, entry));
    }

    private static Term replaced(Term term, Predicate<Term> isEntry, Variable entry) {
        return isEntry.test(term) ? new Term.Ref(entry) : term.map(part -> replaced(part, isEntry, entry));
    }

    @Override
    public Type type() {
        return Type.of(Shape.Basic.NONE);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new EntryTest(table, column, entry, change.apply(condition));
    }

    @Override
    public List<Variable> binds() {
        return List.of(entry);
    }
}
