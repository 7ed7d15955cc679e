package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * A list in Mochi and a relation in SQL.
 *
 * @param position the SQL column that gives the order of the rows
 * @param columns for each, what follows a row's variable in Mochi ({@code .n}, or nothing), and its name in SQL
 */
record Table(String mochi, String sql, String position, List<Expr> columns) {
    static Table input(Dice dice) {
        String table = dice.pick(Dataset.TABLES);
        String prefix = dice.name("t") + "_";
        List<Expr> columns = Field.ALL.stream()
                .map(field -> new Expr(field.kind(), "." + field.name(), prefix + field.name()))
                .toList();
        String renamed = Field.ALL.stream()
                .map(field -> field.name() + " as " + prefix + field.name())
                .collect(joining(", "));
        return new Table(
                table, "select pos as %spos, %s from {%s}".formatted(prefix, renamed, table), prefix + "pos", columns);
    }

    boolean isInput() {
        return Dataset.TABLES.contains(mochi);
    }

    /** One reading of the table under a name. Its SQL columns are new, so that two readings can be joined. */
    Table named(String name, Dice dice) {
        String prefix = dice.name("t") + "_";
        String renamed = Stream.concat(Stream.of(position), columns.stream().map(Expr::sql))
                .map(column -> column + " as " + prefix + column)
                .collect(joining(", "));
        return new Table(
                name,
                "select %s from (%s)".formatted(renamed, sql),
                prefix + position,
                columns.stream()
                        .map(column -> new Expr(column.kind(), column.mochi(), prefix + column.sql()))
                        .toList());
    }

    List<Expr> columnsOf(String variable) {
        return columns.stream()
                .map(column -> new Expr(column.kind(), variable + column.mochi(), column.sql()))
                .toList();
    }

    String columnNames() {
        return columns.stream().map(Expr::sql).collect(joining(", "));
    }

    /** The first row of each value of the SQL keys. */
    Table firstOfEach(String newMochi, String keys) {
        String firsts = "select * from (%s) qualify row_number() over (partition by %s order by %s) = 1";
        return new Table(newMochi, firsts.formatted(sql, keys, position), position, columns);
    }
}
