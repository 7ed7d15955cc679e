package dev.mochiquery.tests.differential;

import java.util.List;
import java.util.function.Function;

/** A component of {@link Row}. */
record Field(String name, Kind kind, Function<Row, Object> accessor) {
    static final List<Field> ALL = List.of(
            new Field("i", Kind.INT, Row::i),
            new Field("w", Kind.INT, Row::w),
            new Field("n", Kind.INT, Row::n),
            new Field("f", Kind.FLOAT, Row::f),
            new Field("h", Kind.FLOAT, Row::h),
            new Field("d", Kind.DECIMAL, Row::d),
            new Field("s", Kind.STRING, Row::s),
            new Field("b", Kind.BOOL, Row::b),
            new Field("c", Kind.ENUM, Row::c),
            new Field("t", Kind.DATE, Row::t),
            new Field("ns", Kind.INT_LIST, Row::ns));

    String sqlLiteral(Row row) {
        return kind.sqlLiteral(row == null ? null : accessor.apply(row));
    }
}
