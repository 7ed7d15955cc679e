package dev.mochiquery.tests.differential;

import dev.mochiquery.tests.harness.Build;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A query with some or all of its inputs as columnar tables.
 *
 * @param layouts by the names of those inputs
 */
record TableQuery(Query query, Map<String, Layout> layouts, boolean isParallel) {
    static TableQuery draw(Query query) {
        Dice dice = new Dice(~query.seed());
        boolean isMixed = dice.oneIn(3);
        Input surelyATable = dice.pick(query.inputs());
        Map<String, Layout> layouts = new TreeMap<>();
        for (Input input : query.inputs()) {
            if (!isMixed || input.equals(surelyATable)) {
                layouts.put(input.name(), dice.oneIn(4) ? Layout.PLAIN : dice.pick(List.of(Layout.values())));
            }
        }
        return new TableQuery(query, layouts, !query.lazy() && dice.oneIn(3));
    }

    String source() {
        String source = isParallel ? query.parallelSource() : query.source();
        for (Input input : query.inputs()) {
            Layout layout = layouts.get(input.name());
            if (layout != null) {
                source = source.replace(input.declaration(), layout.tableName() + " " + input.name());
            }
        }
        return source;
    }

    Object[] arguments(Dataset data, Build build) throws Throwable {
        Object[] arguments = query.arguments(data);
        for (int n = 0; n < query.inputs().size(); n++) {
            String name = query.inputs().get(n).name();
            if (layouts.containsKey(name)) {
                arguments[n] = layouts.get(name).tableOf(data.tables().get(name), build);
            }
        }
        return arguments;
    }

    @Override
    public String toString() {
        return query + "\n  tables: " + layouts + (isParallel ? ", in parallel" : "");
    }
}
