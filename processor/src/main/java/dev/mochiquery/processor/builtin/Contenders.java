package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.CONTEST;

import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value.Scalar;
import java.util.Locale;

/**
 * A list of rows, less some of those that cannot be on a page once they are sorted. It takes the row, its first sort key,
 * and the page's offset and limit.
 */
public enum Contenders implements Aggregate {
    LEAST,
    GREATEST;

    @Override
    public String label() {
        return "contenders_for_" + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Finish start(Setup setup) {
        Domain domain = Domain.of(setup.argument(1).shape());
        Cell contest = setup.cells().declare(CONTEST, "contest", Code.of("new $T($L)", CONTEST, this == GREATEST));
        return Gathering.startList(setup, (block, row, values) -> {
            Scalar key = domain.sortKey(values.get(1).scalar());
            Code admits = contest.get(row)
                    .invoke(
                            domain.sortsAsInteger() ? "admitsLong" : "admits",
                            key.code(),
                            values.get(2).scalar().code(),
                            values.get(3).scalar().code());
            return block.when(key.present().not().or(Condition.of(admits)));
        });
    }
}
