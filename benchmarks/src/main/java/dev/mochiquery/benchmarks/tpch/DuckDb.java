package dev.mochiquery.benchmarks.tpch;

import static java.util.stream.Collectors.joining;

import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** An in-memory DuckDB on one thread, which holds every column of the tables and runs the SQL in the generator's jar. */
public final class DuckDb implements AutoCloseable {
    /** A sum of six million doubles can be off by that many times 2^-53, depending on the order of adding. */
    private static final double RELATIVE_ERROR = 1e-9;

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
        execute("SET threads = 1");
        load("region", "r_", Region.class, tables.regions());
        load("nation", "n_", Nation.class, tables.nations());
        load("part", "p_", Part.class, tables.parts());
        load("supplier", "s_", Supplier.class, tables.suppliers());
        load("partsupp", "ps_", PartSupp.class, tables.partSupps());
        load("customer", "c_", Customer.class, tables.customers());
        load("orders", "o_", Order.class, tables.orders());
        load("lineitem", "l_", LineItem.class, tables.lineItems());
    }

    /** Runs any statements before the last, such as Q15's view, and returns the last for {@link #fetch}. */
    public String setUp(Query query) throws SQLException {
        String sql = query.shipped("sql").replaceAll("(?m)^--.*$", "").strip();
        String[] statements = sql.replaceFirst(";$", "").split(";", -1);
        for (int i = 0; i < statements.length - 1; i++) {
            execute(statements[i]);
        }
        return statements[statements.length - 1];
    }

    /** Reads every cell of the result into Java. */
    public List<List<@Nullable Object>> fetch(String select) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(select)) {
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

    public Answer answer(Query query) throws SQLException {
        return new Answer(
                query,
                fetch(setUp(query)).stream()
                        .map(row -> row.stream().map(DuckDb::cell).toList())
                        .toList());
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static Answer.Cell cell(@Nullable Object value) {
        return new Answer.Cell(Objects.toString(value, Answer.Cell.NULL), 0, RELATIVE_ERROR);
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
