package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Gives each field of a row's record literal a variable, if the record is never used whole. A field that nothing reads
 * is then never computed, and a filter on one can move past the others.
 *
 * <pre>
 * let r = {a: x.a, b: f(x)}           let a = x.a
 * select r.a                  =&gt;      select a
 * </pre>
 */
final class SplitRecords implements Rule {
    @Override
    public Term apply(Term body) {
        Map<Variable, Map<String, Variable>> split = new HashMap<>();
        Rule.OnQueries splitBinds = query -> query.withSteps(query.steps().stream()
                .flatMap(step -> parts(step, body, split).stream())
                .toList());
        Term bound = splitBinds.apply(body);
        if (split.isEmpty()) {
            return body;
        }
        // A field may itself have been a record literal, or the only reader of another's field.
        return apply(Terms.rewrite(
                bound,
                term -> term instanceof Term.Field field
                                && Terms.bare(field.target()) instanceof Term.Ref ref
                                && split.containsKey(ref.variable())
                        ? new Term.Retype(
                                new Term.Ref(Objects.requireNonNull(
                                        split.get(ref.variable()).get(field.name()))),
                                field.type())
                        : term));
    }

    private static List<Step> parts(Step step, Term body, Map<Variable, Map<String, Variable>> split) {
        Term.RecordOf record = step instanceof Step.Bind made
                ? Term.Construct.asLiteral(made.value()).orElse(null)
                : null;
        if (record == null || !(step instanceof Step.Bind bind)) {
            return List.of(step);
        }
        Optional<Set<String>> read = Terms.fieldsRead(body, bind.variable());
        if (read.isEmpty() || !record.hasAll(read.get())) {
            return List.of(step);
        }
        Map<String, Variable> fields = new HashMap<>();
        split.put(bind.variable(), fields);
        List<Step> binds = new ArrayList<>();
        for (Term.RecordOf.Entry entry : record.entries()) {
            if (read.get().contains(entry.name())) {
                Variable field = Variable.holding(Names.compound(bind.variable().name(), entry.name()), entry.value());
                fields.put(entry.name(), field);
                binds.add(new Step.Bind(field, entry.value()));
            }
        }
        return binds;
    }
}
