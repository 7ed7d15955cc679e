package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.EntryTest;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Sieved;
import dev.mochiquery.processor.plan.table.Slots;
import java.util.Optional;

/** Prints what a plan says of tables. */
final class TablePrinter {
    private final PlanPrinter plan;

    TablePrinter(PlanPrinter plan) {
        this.plan = plan;
    }

    /** Empty for a term that has nothing to do with them. */
    Optional<String> text(Term term) {
        if (term instanceof ColumnRead read) {
            return Optional.of(nameOf(read.row()) + "." + read.column().name());
        } else if (term instanceof RowAt at) {
            return Optional.of(nameOf(at.row()));
        } else if (term instanceof RowNumbers numbers) {
            return Optional.of("the columns of " + plan.text(numbers.rows()));
        } else if (term instanceof Sieved sieved) {
            return Optional.of(
                    sieved.table() + (sieved.sieves().isEmpty() ? "" : " sieved by " + plan.list(sieved.sieves())));
        } else if (term instanceof Sieved.Bound bound) {
            return Optional.of(bound.column().name() + " " + bound.comparison().symbol() + " "
                    + plan.text(bound.value())
                    + (bound.column().isIndexed() && bound.comparison().isEquality() ? " (from its index)" : ""));
        } else if (term instanceof Sieved.Pair pair) {
            return Optional.of(pair.left().name()
                    + (pair.isStrict() ? " < " : " <= ")
                    + pair.right().name());
        } else if (term instanceof EntryTest test) {
            return Optional.of(plan.text(test.condition()) + " (once for each " + test.entry() + ")");
        } else if (term instanceof EntryTest.Passes passes) {
            return Optional.of(plan.text(passes.test()) + "[" + plan.text(passes.read()) + "]");
        }
        return Optional.empty();
    }

    private static String nameOf(Term number) {
        return Terms.hint(number, "row");
    }

    static String onCodes(Optional<Slots> slots) {
        return slots.isPresent() ? " (on codes)" : "";
    }
}
