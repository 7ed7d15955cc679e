package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** Draws {@code union}, {@code except} and {@code intersect}. SQL's own keep no order, so they are spelt out. */
final class SetOperations {
    private SetOperations() {}

    static Table draw(Dice dice) {
        Pipeline first = Queries.pipeline(dice, 1);
        List<Expr> values = dice.several(1, 2, new Expressions(first.scope())::any);
        boolean asRecord = values.size() > 1;
        Table left = Queries.select(first, values, asRecord);
        Pipeline second = Queries.pipeline(dice, 1);
        Expressions others = new Expressions(second.scope());
        Table right = Queries.select(
                second, values.stream().map(value -> others.of(value.kind())).toList(), asRecord);

        String operator = dice.pick("union", "except", "intersect");
        boolean all = dice.oneIn(2);
        String mochi = "(%s %s%s %s)".formatted(left.mochi(), operator, all ? " all" : "", right.mochi());
        String position = dice.name("r");
        String sql = operator.equals("union")
                ? concatenate(left, right, position)
                : filter(left, right, operator.equals("except"), all, position);
        Table result = new Table(mochi, sql, position, left.columns());
        return all ? result : result.firstOfEach(mochi, result.columnNames());
    }

    private static String concatenate(Table left, Table right, String position) {
        return """
                select %1$s, row_number() over (order by side, place) as %2$s from (\
                select %1$s, 0 as side, %3$s as place from (%4$s) union all select %5$s, 1, %6$s from (%7$s))""".formatted(
                        left.columnNames(),
                        position,
                        left.position(),
                        left.sql(),
                        right.columnNames(),
                        right.position(),
                        right.sql());
    }

    /** With {@code all}, the nth copy of a left row is matched when the right side has n copies. */
    private static String filter(Table left, Table right, boolean except, boolean all, String position) {
        String equal = IntStream.range(0, left.columns().size())
                .mapToObj(n -> left.columns().get(n).sql() + " is not distinct from "
                        + right.columns().get(n).sql())
                .collect(joining(" and "));
        String copy = all
                ? "row_number() over (partition by %s order by %s)".formatted(left.columnNames(), left.position())
                : "1";
        return """
                select %1$s, %2$s from (select %1$s, %3$s as %2$s, %4$s as nth from (%5$s)) \
                where nth %6$s (select count(*) from (%7$s) where %8$s)""".formatted(
                        left.columnNames(),
                        position,
                        left.position(),
                        copy,
                        left.sql(),
                        except ? ">" : "<=",
                        right.sql(),
                        equal);
    }
}
