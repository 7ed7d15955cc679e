package dev.mochiquery.tests.differential;

import dev.mochiquery.tests.harness.Build;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A query with some or all of its inputs as Spark's {@code Dataset}.
 *
 * @param datasets the names of those inputs
 * @param keepsOrder whether each is first sorted by the positions that its rows have in the list
 */
record SparkQuery(Query query, List<String> datasets, boolean keepsOrder) {
    /** These tests are compiled without Spark, so they call it through this. */
    static final Map<String, String> SOURCES = Map.of("generated.Datasets", """
            package generated;
            import org.apache.spark.sql.*;
            public class Datasets {
                public static <T> Dataset<T> of(java.util.List<T> rows, Encoder<T> encoder) {
                    return SparkSession.builder().getOrCreate().createDataset(rows, encoder).repartition(2);
                }
            }
            """);

    static SparkQuery draw(Query query) {
        Dice dice = new Dice(~query.seed());
        Input surelyADataset = dice.pick(query.inputs());
        boolean isMixed = dice.oneIn(4);
        List<String> datasets = query.inputs().stream()
                .filter(input -> !isMixed || input.equals(surelyADataset))
                .map(Input::name)
                .toList();
        return new SparkQuery(query, datasets, !isMixed && dice.oneIn(2));
    }

    String source() {
        String source = query.source();
        String row = keepsOrder ? Row.Numbered.class.getCanonicalName() : "Row";
        for (Input input : query.inputs()) {
            String name = input.name();
            String type = datasets.contains(name) ? "org.apache.spark.sql.Dataset<" + row + ">" : "java.util.List<Row>";
            source = source.replace(input.declaration(), type + " " + name);
            if (keepsOrder) {
                source = source.replace(" in " + name, " in (from e in " + name + " order by e.position select e.row)");
            }
        }
        return source;
    }

    Object[] arguments(Dataset data, Build build) throws Throwable {
        Object[] arguments = query.arguments(data);
        Object encoder =
                build.call(query.interfaceName() + "Impl", "encoder", keepsOrder ? Row.Numbered.class : Row.class);
        for (int n = 0; n < query.inputs().size(); n++) {
            String name = query.inputs().get(n).name();
            List<Row> rows = data.tables().get(name);
            arguments[n] = datasets.contains(name)
                    ? build.call("generated.Datasets", "of", keepsOrder ? numbered(rows) : rows, encoder)
                    : rows;
        }
        return arguments;
    }

    private static List<Row.Numbered> numbered(List<Row> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(n -> new Row.Numbered(n, rows.get(n)))
                .toList();
    }

    /** These joins and {@code union} give their rows in no order on Spark, whatever the order of their inputs. */
    boolean hasOrderOfLists() {
        return keepsOrder && !query.table().mochi().matches(".*((outer|full|right) join|union).*");
    }

    @Override
    public String toString() {
        return query + "\n  Datasets: " + datasets + (keepsOrder ? ", in order" : "");
    }
}
