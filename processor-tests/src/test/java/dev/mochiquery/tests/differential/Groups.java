package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Adds {@code group by}. Its aggregates are drawn at once, and later clauses use them as they would columns. */
final class Groups {
    private Groups() {}

    static void group(Pipeline query) {
        if (query.holdsAggregates()) {
            return;
        }
        Dice dice = query.dice();
        Scope rows = query.ownScope();
        String group = dice.name("v");
        List<Expr> keys =
                dice.several(1, dice.oneIn(2) ? 3 : 1, () -> query.compute(new Expressions(rows).grow(rows.column())));
        List<Expr> aggregates = new ArrayList<>(dice.several(1, 3, () -> aggregate(query, rows, group)));
        aggregates.add(new Expr(Kind.INT, "len(" + group + ")", "count(*)"));

        List<Expr> columns = new ArrayList<>();
        List<String> selected = new ArrayList<>();
        for (Expr key : keys) {
            columns.add(new Expr(key.kind(), group + ".key" + (keys.size() == 1 ? "" : "." + key.sql()), key.sql()));
            selected.add(key.sql());
        }
        for (Expr aggregate : aggregates) {
            String name = dice.name("c");
            columns.add(new Expr(aggregate.kind(), aggregate.mochi(), name));
            selected.add(aggregate.sql() + " as " + name);
        }
        String labelled = keys.stream()
                .map(key -> (keys.size() == 1 ? "" : key.sql() + ": ") + key.mochi())
                .collect(joining(", "));
        query.write("group by " + labelled + " into " + group);
        String firstSeen = dice.name("r");
        query.renumber(
                "(select %s, min(%s) as %s from (%s) group by %s)"
                        .formatted(
                                String.join(", ", selected),
                                query.position(),
                                firstSeen,
                                query.sql(),
                                keys.stream().map(Expr::sql).collect(joining(", "))),
                firstSeen);
        query.unbindAll();
        query.bind(group, columns);
        query.markAggregates();
        if (dice.oneIn(3)) {
            Expr having = new Conditions(query.scope()).filter();
            query.write("having " + having.mochi());
            query.keep(having.sql());
        }
        if (dice.oneIn(3)) {
            // Only a sort by all the keys hides the order in which the groups appeared.
            List<Expr> sortKeys = dice.shuffled(columns.subList(dice.oneIn(3) ? 1 : 0, keys.size() + 1));
            Clauses.orderBy(
                    query,
                    sortKeys.stream().map(key -> Clauses.directed(key, dice)).toList());
        }
    }

    /** An aggregate in one of its spellings: over the earlier variables, or over the group's members. */
    private static Expr aggregate(Pipeline query, Scope rows, String group) {
        Dice dice = query.dice();
        Expr value = query.compute(new Expressions(rows).grow(rows.column()));
        if (dice.oneIn(2)) {
            return Aggregates.over(value, query.position(), dice);
        }
        String member = dice.name("v");
        List<String> variables = query.variables();
        String ofMember = value.mochi()
                .replaceAll(
                        "\\b(" + String.join("|", variables) + ")\\b", variables.size() == 1 ? member : member + ".$1");
        String list = dice.pick("from %1$s in %2$s select %3$s", "map(%2$s, %1$s => %3$s)")
                .formatted(member, group, ofMember);
        return Aggregates.over(new Expr(value.kind(), "(" + list + ")", value.sql()), query.position(), dice);
    }
}
