package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Turns Java's ways of comparing in a condition into the operators, which can be moved and can be a join's key or range.
 *
 * <pre>
 * where a.day.isBefore(b.day) &amp;&amp; a.code.equals(b.code)      =&gt;      where a.day &lt; b.day &amp;&amp; a.code == b.code
 * </pre>
 */
final class CompareInsteadOfCalling implements Rule.OnConjuncts {
    /** A call on none, or with it, is none, which a condition reads as false. So {@code equals} never matches none. */
    private static final Map<String, Comparison> COMPARISONS = Map.of(
            "isBefore", Comparison.LESS,
            "isAfter", Comparison.GREATER,
            "isEqual", Comparison.MATCHES,
            "equals", Comparison.MATCHES);

    /** Their methods agree with the operators. A zoned time's {@code equals}, for one, does not. */
    private static final List<Class<?>> CLASSES =
            List.of(LocalDate.class, LocalDateTime.class, LocalTime.class, Instant.class, YearMonth.class, UUID.class);

    @Override
    public List<Term> rewrite(Term conjunct) {
        return List.of(condition(conjunct));
    }

    private static Term condition(Term term) {
        if (term instanceof Term.Logical || term instanceof Term.Not) {
            return term.map(CompareInsteadOfCalling::condition);
        }
        if (!(Terms.bare(term) instanceof Term.Call call)
                || call.receiver() == null
                || call.arguments().size() != 1
                || call.method().parameters().get(0).type().isOptional()) {
            return term;
        }
        Term left = call.receiver();
        Term right = Terms.bare(call.arguments().get(0));
        Comparison comparison = COMPARISONS.get(call.method().name());
        boolean agrees = (left.type().is(Shape.Basic.STRING) && right.type().is(Shape.Basic.STRING))
                || CLASSES.stream()
                        .anyMatch(type -> left.type().is(type) && right.type().is(type));
        return comparison != null && agrees
                ? new Term.Compare(comparison, left, right, left.type().with(Presence.OPTIONAL))
                : term;
    }
}
