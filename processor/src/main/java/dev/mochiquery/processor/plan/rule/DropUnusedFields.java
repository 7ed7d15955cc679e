package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Leaves out of a list of record literals the fields that nothing reads.
 *
 * <pre>
 * let rs = from x in xs select {a: x.a, b: f(x)}           let rs = from x in xs select {a: x.a}
 * from r in rs from s in rs select r.a + s.a        =&gt;     from r in rs from s in rs select r.a + s.a
 * </pre>
 */
final class DropUnusedFields implements Rule {
    @Override
    public Term apply(Term body) {
        return Terms.rewrite(
                body,
                term -> term instanceof Term.Let let
                                && let.value() instanceof Query.Collect list
                                && list.type().isOwnList()
                        ? Term.Construct.asLiteral(list.select())
                                .map(record -> narrowed(let, list, record))
                                .orElse(term)
                        : term);
    }

    private static Term narrowed(Term.Let let, Query.Collect list, Term.RecordOf record) {
        List<Variable> rows = new ArrayList<>();
        Terms.visit(let.body(), node -> {
            if (node instanceof Query query) {
                query.steps().stream()
                        .filter(step -> scans(step, let.variable()))
                        .forEach(scan -> rows.addAll(scan.binds()));
            }
        });
        Set<String> read = new HashSet<>();
        boolean readsOnlyFields = rows.size() == Terms.countReads(let.body(), let.variable());
        for (Variable row : rows) {
            Optional<Set<String>> fields = Terms.fieldsRead(let.body(), row);
            readsOnlyFields &= fields.isPresent();
            fields.ifPresent(read::addAll);
        }
        if (!readsOnlyFields
                || !record.hasAll(read)
                || read.size() == record.entries().size()) {
            return let;
        }
        Term.RecordOf used = new Term.RecordOf(record.entries().stream()
                .filter(entry -> read.contains(entry.name()))
                .toList());
        Query.Collect value = new Query.Collect(list.steps(), used, list.origin());
        Variable narrow = new Variable(let.variable().name(), value.type());
        Map<Variable, Term> renamed = new HashMap<>();
        rows.forEach(row -> renamed.put(row, new Term.Ref(new Variable(row.name(), used.type()))));
        UnaryOperator<Step> rescan =
                step -> step instanceof Step.Scan scan && renamed.get(scan.variable()) instanceof Term.Ref row
                        ? new Step.Scan(row.variable(), new Term.Ref(narrow), scan.origin())
                        : step;
        Term body = Terms.rewrite(let.body(), term -> {
            if (term instanceof Term.Field field
                    && Terms.bare(field.target()) instanceof Term.Ref ref
                    && renamed.containsKey(ref.variable())) {
                return new Term.Field(renamed.get(ref.variable()), field.name(), null, field.type());
            }
            return term instanceof Query query ? query.withSteps(Terms.each(query.steps(), rescan)) : term;
        });
        return new Term.Let(narrow, value, let.lazy(), body);
    }

    private static boolean scans(Step step, Variable list) {
        return step instanceof Step.Scan scan && Reads.just(scan.list(), list);
    }
}
