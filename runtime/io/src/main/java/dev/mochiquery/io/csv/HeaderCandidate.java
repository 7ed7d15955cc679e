package dev.mochiquery.io.csv;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.ColumnNames;
import java.util.BitSet;
import java.util.List;

/**
 * A row, as far as it looks like the header.
 *
 * @param row its cells as they are written
 * @param names its cells as the names of columns
 * @param named how many fields it names
 * @param isLabelled whether it names them only as a title does: {@code Account:,123}
 */
record HeaderCandidate(EarlyRow row, List<String> names, int named, boolean isLabelled) {
    static HeaderCandidate of(EarlyRow row, ColumnNames fields, Options options) {
        List<String> names = options.keepsFormulas()
                ? row.cells()
                : row.cells().stream().map(Formulas::unescaped).toList();
        BitSet named = new BitSet();
        boolean areLabels = true;
        for (int place = 0; place < names.size(); place++) {
            int field = fields.fieldFor(names.get(place));
            if (field != ColumnNames.ABSENT) {
                named.set(field);
                areLabels &= row.hasLabelAt(place);
            }
        }
        return new HeaderCandidate(row, names, named.cardinality(), areLabels && !named.isEmpty());
    }

    /** Names are matched without their punctuation, so "name;;" names a field even if it is not split. */
    boolean beats(HeaderCandidate other) {
        if (named != other.named) {
            return named > other.named;
        }
        return row.line() == other.row.line() ? row.width() > other.row.width() : other.isLabelled && !isLabelled;
    }
}
