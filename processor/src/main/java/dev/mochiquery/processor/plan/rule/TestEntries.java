package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.EntryTest;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tests a condition on one coded column once for each dictionary entry, wherever it stands.
 *
 * <pre>
 * sum(if p.type like "PROMO%" then …)     =&gt;     let test = each type like "PROMO%"; sum(if test[p] then …)
 * </pre>
 */
final class TestEntries implements Rule {
    private final CheckedQuery method;

    TestEntries(CheckedQuery method) {
        this.method = method;
    }

    @Override
    public Term apply(Term body) {
        return new TableParameters(method).isEmpty() ? body : Preamble.rewrite(body, method, TestEntries::rewrite);
    }

    private static Term rewrite(Term term, Preamble preamble) {
        ColumnRead read = term.type().is(Shape.Basic.BOOL) && isWorthIt(term) ? onlyColumnIn(term) : null;
        // Of a function such as like, only one that is none just when its column is can be told from the verdict.
        if (read != null
                && read.column().kind() == TableColumn.Kind.CODED
                && (!term.type().canBeNone() || isNoneWithColumn(term))) {
            EntryTest test = EntryTest.of(read.table(), read.column(), term, ColumnRead.class::isInstance);
            if (preamble.admits(test)) {
                Term held = preamble.add(Names.compound(read.column().name(), "test"), test);
                return new EntryTest.Passes(held, read, term.type(), Terms.canFail(term));
            }
        }
        return term.map(part -> rewrite(part, preamble));
    }

    private static @Nullable ColumnRead onlyColumnIn(Term term) {
        Map<List<Object>, ColumnRead> reads = new HashMap<>();
        Terms.visit(term, node -> {
            if (node instanceof ColumnRead read) {
                reads.put(List.of(read.row(), read.column().name()), read);
            }
        });
        return reads.size() == 1 ? reads.values().iterator().next() : null;
    }

    private static boolean isNoneWithColumn(Term given) {
        Term term = Terms.bare(given);
        return term instanceof ColumnRead
                || (term instanceof Term.Apply apply
                        && apply.arguments().stream().anyMatch(TestEntries::isNoneWithColumn)
                        && apply.arguments().stream()
                                .allMatch(part -> !part.type().canBeNone() || isNoneWithColumn(part)));
    }

    private static boolean isWorthIt(Term test) {
        return !(test instanceof Term.IsPresent)
                && !(test instanceof Term.Not not && not.operand() instanceof Term.IsPresent);
    }
}
