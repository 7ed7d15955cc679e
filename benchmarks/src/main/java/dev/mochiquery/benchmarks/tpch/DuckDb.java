package dev.mochiquery.benchmarks.tpch;

import static java.util.stream.Collectors.joining;

import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** An in-memory DuckDB, which holds every column of the tables and runs the SQL in the generator's jar. */
public final class DuckDb implements AutoCloseable {
    private static final Map<Class<?>, String> SQL_TYPES = Map.of(
            long.class,
            "BIGINT",
            int.class,
            "INTEGER",
            double.class,
            "DOUBLE",
            LocalDate.class,
            "DATE",
            String.class,
            "VARCHAR");

    private final DuckDBConnection connection;

    public DuckDb(Tables tables) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        connection = (DuckDBConnection) DriverManager.getConnection("jdbc:duckdb:", settings);
        useThreads(1);
        load("region", "r_", Region.class, tables.regions());
        load("nation", "n_", Nation.class, tables.nations());
        load("part", "p_", Part.class, tables.parts());
        load("supplier", "s_", Supplier.class, tables.suppliers());
        load("partsupp", "ps_", PartSupp.class, tables.partSupps());
        load("customer", "c_", Customer.class, tables.customers());
        load("orders", "o_", Order.class, tables.orders());
        load("lineitem", "l_", LineItem.class, tables.lineItems());
    }

    public void useThreads(int threads) throws SQLException {
        execute("SET threads = " + threads);
    }

    /** Parses and plans the query, since Mochi has done so at build time. A call runs it and reads every cell. */
    public Callable<List<List<@Nullable Object>>> prepare(Query query) throws SQLException {
        for (String view : query.views()) {
            execute(view);
        }
        PreparedStatement select = connection.prepareStatement(query.select());
        return () -> fetch(select);
    }

    /** Closes the prepared queries too. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static List<List<@Nullable Object>> fetch(PreparedStatement select) throws SQLException {
        try (ResultSet result = select.executeQuery()) {
            int width = result.getMetaData().getColumnCount();
            List<List<@Nullable Object>> rows = new ArrayList<>();
            while (result.next()) {
                List<@Nullable Object> row = new ArrayList<>(width);
                for (int column = 1; column <= width; column++) {
                    row.add(result.getObject(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private <R extends Record> void load(String table, String prefix, Class<R> type, List<R> rows) throws SQLException {
        execute(Arrays.stream(type.getRecordComponents())
                .map(column -> prefix + column.getName().toLowerCase(Locale.ROOT) + " "
                        + SQL_TYPES.get(column.getType()) + " NOT NULL")
                .collect(joining(", ", "CREATE TABLE " + table + " (", ")")));
        Columns columns = new Columns(type);
        try (DuckDBAppender appender = connection.createAppender(DuckDBConnection.DEFAULT_SCHEMA, table)) {
            for (R row : rows) {
                appender.beginRow();
                for (Object cell : columns.cellsOf(row)) {
                    append(appender, cell);
                }
                appender.endRow();
            }
        }
    }

    private static void append(DuckDBAppender appender, Object cell) throws SQLException {
        if (cell instanceof Long value) {
            appender.append(value.longValue());
        } else if (cell instanceof Integer value) {
            appender.append(value.intValue());
        } else if (cell instanceof Double value) {
            appender.append(value.doubleValue());
        } else if (cell instanceof LocalDate value) {
            appender.append(value);
        } else {
            appender.append((String) cell);
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
