package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The parameters that are read by column: those that are declared as tables and cannot be null. */
final class TableParameters {
    private final Map<Variable, TableType> tables = new HashMap<>();

    TableParameters(CheckedQuery method) {
        for (Variable source : method.requiredSources()) {
            TableType.of(source.type().shape()).ifPresent(table -> tables.put(source, table));
        }
    }

    boolean isEmpty() {
        return tables.isEmpty();
    }

    /** The parameter, if the list is one of them. */
    Optional<Variable> find(Term list) {
        return Terms.bare(list) instanceof Term.Ref ref && tables.containsKey(ref.variable())
                ? Optional.of(ref.variable())
                : Optional.empty();
    }

    /** Empty for a field that is not a component, such as a method of the record's own. */
    Optional<TableColumn> column(Variable table, Term.Field field) {
        return Objects.requireNonNull(tables.get(table)).columns().stream()
                .filter(column -> field.member() != null
                        && column.component().access().equals(field.member().access()))
                .findFirst();
    }
}
