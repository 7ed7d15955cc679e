package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of a file, each as a record literal. It is only ever the list of a scan, and so is never built.
 *
 * @param values the runtime's {@code Values} of one row, which only the columns read
 * @param columns those that the query needs. No rule looks inside them, since the next row overwrites what they read
 * @param bounds tests that a row must pass anyway, by which a format may skip rows
 */
public record Load(
        Term source,
        List<FileOption> options,
        FileType rows,
        Variable values,
        Shape.Fields fields,
        List<Column> columns,
        List<Bound> bounds,
        Origin origin)
        implements Term {
    public record Column(int position, String name, Term value) {}

    public record Bound(Column column, Comparison comparison, Term value) {}

    @Override
    public Type type() {
        return Type.of(new Shape.ListOf(Type.of(fields), null, Container.Kind.ITERATOR));
    }

    public Load withSource(Term other) {
        return new Load(other, options, rows, values, fields, columns, bounds, origin);
    }

    public Load narrowed(List<Column> used, List<Bound> tests) {
        return new Load(source, options, rows, values, fields, used, tests, origin);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Load(
                change.apply(source),
                FileOption.map(options, change),
                rows,
                values,
                fields,
                columns,
                Terms.each(bounds, bound -> new Bound(bound.column, bound.comparison, change.apply(bound.value))),
                origin);
    }

    @Override
    public boolean canFail() {
        return true;
    }

    @Override
    public boolean runsUserCode() {
        return options.stream().anyMatch(option -> option.method().equals(FileOption.ON_ERROR));
    }

    public static boolean isIn(Node node) {
        return Terms.any(node, Load.class::isInstance);
    }
}
