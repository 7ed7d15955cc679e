package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a term a UDF. The columns that it reads are its argument, and the driver's values are shipped with it. */
final class UdfPlanner {
    private final Job job;
    private final ColumnPlanner columns;

    /** By {@link Terms#identity}. */
    private final Map<Object, Term> read = new LinkedHashMap<>();

    private final Map<Object, Step.Bind> shipped = new LinkedHashMap<>();
    private final Set<Variable> own = new HashSet<>();

    UdfPlanner(Job job, ColumnPlanner columns) {
        this.job = job;
        this.columns = columns;
    }

    Col plan(Term given) {
        Term term = Terms.rewrite(given, part -> part instanceof Membership membership ? membership.asQuery() : part);
        if (SparkPlanner.readsDataset(term)) {
            throw job.refuseDataset(term);
        }
        job.requireEncodable(term);
        Terms.visit(term, node -> own.addAll(node.binds()));
        findInputs(term);
        // A struct has at least one field.
        Term.RecordOf argument =
                Term.RecordOf.holding(read.isEmpty() ? List.of(Term.TRUE) : List.copyOf(read.values()));
        argument.children().forEach(job::requireEncodable);
        Shape.Fields fields = columns.carrierOf(argument);
        Variable input = new Variable("row", Type.of(fields));
        Map<Object, Term> replacements = new HashMap<>();
        read.keySet()
                .forEach(key -> replacements.put(
                        key, Term.Field.of(new Term.Ref(input), fields.fields().get(replacements.size()))));
        shipped.forEach((key, value) -> replacements.put(key, new Term.Ref(value.variable())));
        List<Step.Bind> values = List.copyOf(shipped.values());
        CheckedQuery code = job.planner.planLocally(
                Terms.concat(List.of(input), Terms.boundBy(values)), replaced(term, replacements));
        Col struct = columns.value(argument);
        return new Col(
                new Udf(code, struct.code(), Terms.each(values, Step.Bind::value), Job.originOf(term)),
                term.type().canBeNone(),
                struct.canFail() || Terms.canFail(term));
    }

    private void findInputs(Term term) {
        if (Terms.isPath(term) && Terms.reads(term, own)) {
            return;
        }
        boolean isPresence = term instanceof Term.IsPresent test
                && columns.presenceOf(test.operand()).isPresent();
        if (isPresence || columns.path(term).isPresent()) {
            read.putIfAbsent(keyOf(term), term);
        } else if (Terms.isPath(term)
                && job.isOnDriver(term)
                && !Terms.freeIn(List.of(term)).isEmpty()) {
            if (term.type().isOneShot()) {
                throw job.refuse(term, "A source that can be read only once, inside an expression,", "Pass a List.");
            }
            Term value = Terms.bare(term);
            shipped.putIfAbsent(
                    keyOf(term),
                    new Step.Bind(
                            new Variable(
                                    Terms.hint(value, "value"), value.type().with(Presence.OPTIONAL)),
                            value));
        } else if (term instanceof Term.Ref ref && !job.rowVariablesIn(ref).isEmpty()) {
            job.requireEncodable(ref);
            throw job.refuse(
                    ref,
                    "Reading all of " + ref.variable() + " in this subquery or expression",
                    "Name the fields that you need in a let before it, and read those.");
        } else {
            term.children().forEach(this::findInputs);
        }
    }

    private static Object keyOf(Term term) {
        return term instanceof Term.IsPresent test
                ? new Term.IsPresent(Terms.bare(test.operand()))
                : Terms.identity(term);
    }

    private static Term replaced(Term term, Map<Object, Term> replacements) {
        Term input = Terms.isPath(term) || term instanceof Term.IsPresent ? replacements.get(keyOf(term)) : null;
        return input != null ? new Term.Retype(input, term.type()) : term.map(part -> replaced(part, replacements));
    }
}
