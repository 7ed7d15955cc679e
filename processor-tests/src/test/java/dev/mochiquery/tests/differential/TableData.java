package dev.mochiquery.tests.differential;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A query's data, and variations of it that take the paths which a table keeps for tidy or long columns. */
final class TableData {
    /** More than one of the batches in which a table is sieved. */
    private static final int LONG = 1100;

    private TableData() {}

    static List<Dataset> forQuery(Query query) {
        List<Dataset> all = new ArrayList<>();
        for (Dataset drawn : Dataset.forQuery(query.seed(), query.scans())) {
            Dataset data = drawn.withoutNoneRows();
            all.add(data);
            all.add(edit(data, rows -> rows.stream().map(TableData::tidy).toList()));
        }
        if (query.scans() == 1) {
            all.add(edit(new Dice(query.seed()).pick(all), TableData::repeated));
        }
        return all;
    }

    private static Dataset edit(Dataset data, UnaryOperator<List<Row>> edit) {
        Map<String, List<Row>> tables = new TreeMap<>(data.tables());
        tables.replaceAll((name, rows) -> edit.apply(rows));
        return new Dataset(data.id(), data.extreme(), tables, data.parameter());
    }

    /** Nothing is none, and the decimals have one scale. */
    private static Row tidy(Row row) {
        return new Row(
                row.i(),
                row.w(),
                requireNonNullElse(row.n(), 2L),
                row.f(),
                requireNonNullElse(row.h(), 0.5),
                requireNonNullElse(row.d(), BigDecimal.ONE).setScale(2, RoundingMode.DOWN),
                requireNonNullElse(row.s(), "a"),
                requireNonNullElse(row.b(), true),
                requireNonNullElse(row.c(), Row.Colour.GREEN),
                requireNonNullElse(row.t(), LocalDate.EPOCH),
                row.ns());
    }

    private static List<Row> repeated(List<Row> rows) {
        return Collections.nCopies(1 + LONG / Math.max(1, rows.size()), rows).stream()
                .flatMap(List::stream)
                .toList();
    }
}
