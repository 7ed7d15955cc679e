package dev.mochiquery.parquet;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.List;

/**
 * Puts together one field's values from the columns under it. Each entry of a column has a definition level, which says
 * how much of its path is there, and a repetition level, which says which list on that path it continues.
 */
interface FieldReader {
    /** Puts the next value, and moves each column under the field past it. */
    void read(Values into, int index);

    /** Moves each column past one entry, which says that something above the field is none or empty. */
    void skip();

    /** Any one column under the field. They all agree about the field and what is above it. */
    LeafReader witness();

    /** A record that is there from the definition level {@code level}. */
    record OfRecord(Column column, int level, List<FieldReader> fields, LeafReader witness) implements FieldReader {
        @Override
        public void read(Values into, int index) {
            if (witness.definition() < level) {
                column.putNone(into, index);
                skip();
                return;
            }
            Values record = new Values(fields.size());
            for (int i = 0; i < fields.size(); i++) {
                fields.get(i).read(record, i);
            }
            into.set(index, record);
        }

        @Override
        public void skip() {
            fields.forEach(FieldReader::skip);
        }
    }

    /**
     * A list or a map that is there from the definition level {@code level}, and not empty from the next.
     *
     * @param parts the element, or the key and the value
     */
    record OfRepeated(Column column, int level, int repetition, List<FieldReader> parts, LeafReader witness)
            implements FieldReader {
        @Override
        public void read(Values into, int index) {
            if (witness.definition() < level) {
                column.putNone(into, index);
                skip();
                return;
            }
            Values items = new Values(0);
            if (witness.definition() == level) {
                skip();
            } else {
                do {
                    for (int i = 0; i < parts.size(); i++) {
                        parts.get(i).read(items, items.add());
                    }
                } while (witness.repetition() == repetition);
            }
            into.set(index, items);
        }

        @Override
        public void skip() {
            parts.forEach(FieldReader::skip);
        }
    }
}
