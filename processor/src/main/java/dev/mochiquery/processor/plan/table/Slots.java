package dev.mochiquery.processor.plan.table;

import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.TableColumn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The columns that alone decide some keys. Their codes make one number, by which the keys' place in a table can be
 * remembered.
 */
public record Slots(List<ColumnRead> columns) {
    /** More would hardly ever have few enough combinations. */
    private static final int MAX_COLUMNS = 4;

    /** Empty unless that saves hashing an object or several values. A table of keys is as quick for one number. */
    public static Optional<Slots> of(List<Term> keys) {
        Map<List<Object>, ColumnRead> columns = new LinkedHashMap<>();
        boolean areDecided = keys.stream().allMatch(key -> isDecided(key, columns));
        Slots slots = new Slots(List.copyOf(columns.values()));
        return areDecided && columns.size() <= MAX_COLUMNS && (columns.size() > 1 || slots.hasCodedColumn())
                ? Optional.of(slots)
                : Optional.empty();
    }

    /** For a join, whose several numbers mostly have too many combinations. */
    public static Optional<Slots> ofJoin(List<Term> keys) {
        return of(keys).filter(Slots::hasCodedColumn);
    }

    /** A record of one field has that field's key. */
    public static Term onlyLeafOf(Term key) {
        return key instanceof Term.RecordOf record && record.entries().size() == 1
                ? onlyLeafOf(record.entries().get(0).value())
                : Terms.bare(key);
    }

    private boolean hasCodedColumn() {
        return columns.stream().anyMatch(read -> read.column().kind() == TableColumn.Kind.CODED);
    }

    private static boolean isDecided(Term term, Map<List<Object>, ColumnRead> columns) {
        if (term instanceof ColumnRead read) {
            columns.putIfAbsent(List.of(read.row(), read.column().name()), read);
            return read.column().hasCloseKeys();
        }
        boolean isPure = term instanceof Term.Constant
                || term instanceof Term.Apply
                || term instanceof Term.Retype
                || term instanceof Term.RecordOf
                || term instanceof Term.Default
                || term instanceof Term.If
                || term instanceof Term.Test
                || (term instanceof Term.Construct made && made.isPlain());
        return isPure && term.children().stream().allMatch(part -> isDecided(part, columns));
    }
}
