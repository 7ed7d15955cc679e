package dev.mochiquery.processor.plan.table;

import static dev.mochiquery.processor.code.RuntimeClass.SELECTION;

import com.palantir.javapoet.ParameterizedTypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * The rows of a table that pass some conditions, which the runtime tests a column at a time and in any order.
 *
 * @param sieves each a {@link Bound}, a {@link Pair} or an {@link EntryTest}
 */
public record Sieved(Variable table, List<Term> sieves) implements Term {
    /** A column compares so with a value that is the same for all rows. */
    public record Bound(TableColumn column, Comparison comparison, Term value) implements Term {
        @Override
        public Type type() {
            return Type.BOOL;
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Bound(column, comparison, change.apply(value));
        }
    }

    /** One column is less than another, or else not greater. */
    public record Pair(TableColumn left, boolean isStrict, TableColumn right) implements Term {
        @Override
        public Type type() {
            return Type.BOOL;
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return this;
        }
    }

    @Override
    public Type type() {
        JavaType row = Objects.requireNonNull(((Shape.ListOf) table.type().shape()).container())
                .element();
        return new Container(Container.Kind.COLLECTION, row, ParameterizedTypeName.get(SELECTION, row.name()), null)
                .type();
    }

    public static boolean isTypeOf(Term list) {
        return list.type().shape() instanceof Shape.ListOf rows
                && rows.container() != null
                && rows.container().name() instanceof ParameterizedTypeName generic
                && generic.rawType().equals(SELECTION);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Sieved(table, Terms.each(sieves, change));
    }
}
