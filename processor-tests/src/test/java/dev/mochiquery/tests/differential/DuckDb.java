package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs the SQL form of queries in an in-memory DuckDB. */
final class DuckDb implements AutoCloseable {
    private final Connection connection;
    private final Set<Integer> loaded = new HashSet<>();

    DuckDb() throws SQLException {
        connection = DriverManager.getConnection("jdbc:duckdb:");
        execute("set threads = 1");
        // On so few rows, optimising takes longer than running.
        execute("pragma disable_optimizer");
        execute("set autoinstall_known_extensions = false");
    }

    Outcome run(Table query, Dataset data) throws SQLException {
        if (loaded.add(data.id())) {
            load(data);
        }
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql(query, data))) {
            List<List<Object>> rows = new ArrayList<>();
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= query.columns().size(); column++) {
                    row.add(result.getObject(column));
                }
                rows.add(row);
            }
            return Outcome.of(rows);
        } catch (SQLException e) {
            return Outcome.threw(e);
        }
    }

    static String sql(Table query, Dataset data) {
        String sql = "select %s from (%s) order by %s".formatted(query.columnNames(), query.sql(), query.position());
        for (String table : Dataset.TABLES) {
            sql = sql.replace("{" + table + "}", table + data.id());
        }
        for (Field field : Field.ALL) {
            sql = sql.replace("{p." + field.name() + "}", field.sqlLiteral(data.parameter()));
        }
        return sql;
    }

    private void load(Dataset data) throws SQLException {
        String names = Field.ALL.stream().map(Field::name).collect(joining(", "));
        for (String table : Dataset.TABLES) {
            List<Row> rows = data.tables().get(table);
            // Row 0 is there to give an empty table its column types.
            String values = IntStream.rangeClosed(0, rows.size())
                    .mapToObj(n -> tuple(n, n == 0 ? null : rows.get(n - 1)))
                    .collect(joining(", "));
            execute("create table %s%s as select * from (values %s) v(pos, %s) where pos > 0"
                    .formatted(table, data.id(), values, names));
        }
    }

    private static String tuple(int position, Row row) {
        return Field.ALL.stream()
                .map(field -> field.sqlLiteral(row))
                .collect(joining(", ", "(" + position + ", ", ")"));
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
