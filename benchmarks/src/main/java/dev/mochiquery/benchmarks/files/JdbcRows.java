package dev.mochiquery.benchmarks.files;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Reads DuckDB's results as records. */
final class JdbcRows {
    interface Binding<T> {
        T make(ResultSet row) throws SQLException;
    }

    private JdbcRows() {}

    static <T> List<T> read(Connection connection, String sql, Binding<T> binding) throws SQLException {
        List<T> rows = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            while (result.next()) {
                rows.add(binding.make(result));
            }
        }
        return rows;
    }

    static Sale sale(ResultSet row) throws SQLException {
        return new Sale(
                row.getLong(1),
                row.getLong(2),
                row.getInt(3),
                row.getInt(4),
                row.getDouble(5),
                row.getDouble(6),
                row.getBoolean(7),
                row.getString(8),
                row.getString(9),
                row.getString(10));
    }

    static Sale.Part part(ResultSet row) throws SQLException {
        return new Sale.Part(row.getLong(1), row.getDouble(2), row.getString(3));
    }
}
