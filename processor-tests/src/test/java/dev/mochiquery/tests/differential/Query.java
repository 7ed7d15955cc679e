package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One generated query, and the interface that declares it.
 *
 * @param lazy whether it returns a stream
 */
record Query(long seed, Table table, Agreement agreement, List<Input> inputs, boolean lazy) {
    /** Expressions branch, so the odd query comes out too long to read. It is drawn again. */
    private static final int LONGEST = 700;

    private static final Pattern SCAN = Pattern.compile(" in (" + String.join("|", Dataset.TABLES) + ")");

    static Query draw(long seed) {
        SplittableRandom attempts = new SplittableRandom(seed);
        while (true) {
            Dice dice = new Dice(attempts.nextLong());
            Table table = dice.oneIn(2)
                    ? Scenarios.draw(dice)
                    : dice.oneIn(12) ? Queries.totals(Queries.pipeline(dice, 2)) : Queries.any(dice);
            if (table.mochi().length() <= LONGEST) {
                List<Input> inputs = Dataset.TABLES.stream()
                        .filter(name -> table.mochi().contains(" in " + name))
                        .map(name -> new Input(
                                name, dice.oneIn(4) ? dice.pick(List.of(Input.Form.values())) : Input.Form.LIST))
                        .toList();
                return new Query(seed, table, dice.agreement(), inputs, dice.oneIn(8));
            }
        }
    }

    /** How many times it names an input. */
    int scans() {
        return (int) SCAN.matcher(table.mochi()).results().count();
    }

    String interfaceName() {
        return "generated.Q" + Long.toUnsignedString(seed);
    }

    String annotation() {
        return "@dev.mochiquery.MochiQuery(\"" + table.mochi() + "\")";
    }

    String source() {
        return """
                package generated;
                import %s;
                public interface Q%s {
                    %s
                    %s
                }
                """.formatted(Row.class.getName(), Long.toUnsignedString(seed), annotation(), signature());
    }

    String parallelSource() {
        return source().replace(table.mochi(), table.mochi() + " @parallel");
    }

    /** The same query, with the path of a file for each input. */
    String fileSource() {
        String source =
                source().replace(table.mochi(), SCAN.matcher(table.mochi()).replaceAll(" in (load $1 as Row)"));
        for (Input input : inputs) {
            source = source.replace(input.declaration(), "java.nio.file.Path " + input.name());
        }
        return source;
    }

    /** The same query over bounded streams. Its rows may be none, so each is in an {@code Optional}. */
    String streamSource() {
        String flux = "reactor.core.publisher.Flux";
        String streams = inputs.stream()
                .map(input -> "@dev.mochiquery.Bounded " + flux + "<Row> " + input.name())
                .collect(joining(", "));
        return source().replace(signature(), flux + "<java.util.Optional<Object>> run(" + streams + ", Row p);");
    }

    Object[] arguments(Dataset data) {
        return Stream.concat(inputs.stream().map(input -> input.argument(data)), Stream.of(data.parameter()))
                .toArray();
    }

    boolean agreesWithSqlOn(Dataset data) {
        return agreement == Agreement.ALWAYS || (agreement == Agreement.ON_ORDINARY_NUMBERS && !data.extreme());
    }

    private String signature() {
        return "%s<Object> run(%s, Row p);"
                .formatted(
                        lazy ? "java.util.stream.Stream" : "java.util.List",
                        inputs.stream().map(Input::declaration).collect(joining(", ")));
    }

    @Override
    public String toString() {
        return "seed " + seed + ": " + table.mochi() + "\n  " + signature();
    }
}
