package dev.mochiquery.processor.plan.table;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.TableColumn;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Integer arithmetic and comparisons on a table's columns, which a sum can do for every row with no branch and no check
 * if the columns' ranges allow it.
 */
public final class PlainInts {
    /** Each is computed for all rows, while a sieve spares the later ones most. */
    private static final int MAX_COMPARISONS = 3;

    private static final Set<Arithmetic> OPERATORS =
            EnumSet.of(Arithmetic.ADD, Arithmetic.SUBTRACT, Arithmetic.MULTIPLY);

    private final Predicate<Term> isOperand;

    /** {@code isOperand} tells a column or a parameter that holds integers. */
    public PlainInts(Predicate<Term> isOperand) {
        this.isOperand = isOperand;
    }

    public static boolean holdsInts(TableColumn column) {
        return column.isOrdered() && column.type().type().isInt();
    }

    public static boolean isPrimitiveParameter(Term term, CheckedQuery method) {
        return term instanceof Term.Ref ref
                && method.parameters().contains(ref.variable())
                && !ref.type().canBeNone();
    }

    public boolean isNumber(Term given) {
        Term term = Terms.bare(given);
        if (term instanceof Term.Apply apply) {
            return apply.type().isInt()
                    && OPERATORS.contains(apply.operation())
                    && apply.arguments().stream().allMatch(this::isNumber);
        }
        return term.type().isInt()
                && (isOperand.test(term) || (term instanceof Term.Constant constant && constant.value() != null));
    }

    public boolean isCondition(Term condition) {
        List<Term> parts = Terms.conjuncts(condition);
        return parts.size() <= MAX_COMPARISONS
                && parts.stream()
                        .allMatch(part -> part instanceof Term.Compare compare
                                && isNumber(compare.left())
                                && isNumber(compare.right()));
    }
}
