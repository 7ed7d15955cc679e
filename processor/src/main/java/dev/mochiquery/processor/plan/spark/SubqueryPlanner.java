package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.on;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Turns the subqueries of a row's term into joins. One that is tied to the row only by equalities is grouped by its side
 * of them. Any other runs once for each distinct value of what it reads of the row.
 */
final class SubqueryPlanner {
    private final Relation outer;
    private final Job job;

    SubqueryPlanner(Relation outer) {
        this.outer = outer;
        job = outer.job;
    }

    /** The term, with a variable in place of each subquery, which the relation then binds. */
    Term joinedIn(Term term) {
        return replaced(withoutLists(job, job.resolved(term)));
    }

    /** The term, with a test for one of the driver's lists in place of each subquery that only searches one. */
    static Term withoutLists(Job job, Term term) {
        return term instanceof Query query
                ? Membership.of(job, query).orElse(term)
                : term.map(part -> withoutLists(job, part));
    }

    /** Whether it just turns a literal's values into a map or a collection. Its subqueries are then those values' own. */
    static boolean onlyWrapsValues(Term term, Predicate<Term> isDistributed) {
        return term instanceof Query.Collect query
                && query.steps().size() == 1
                && query.steps().get(0) instanceof Step.Scan scan
                && (Terms.bare(scan.list()) instanceof Term.ListOf
                        || onlyWrapsValues(Terms.bare(scan.list()), isDistributed))
                && !isDistributed.test(query.select());
    }

    private Term replaced(Term term) {
        if (!job.isDistributed(term)) {
            return term;
        } else if (onlyWrapsValues(term, job::isDistributed)) {
            return term.map(this::replaced);
        } else if (term instanceof Query.Fold fold) {
            join(fold.steps(), fold.aggregations());
            return joinedIn(fold.result());
        } else if (term instanceof Query.Collect list) {
            Variable elements =
                    job.newVariable("list", Type.listOf(list.select().type()));
            join(
                    list.steps(),
                    List.of(new Aggregation(elements, Gathering.LIST, List.of(list.select()), list.origin())));
            Query.Collect copy = Query.Collect.over(new Term.Ref(elements), "element");
            return list.type().isOwnList()
                    ? new Term.Ref(elements)
                    : new Query.Collect(copy.steps(), copy.select(), list.type(), list.origin());
        } else if (term instanceof Query.Reduce) {
            throw job.refuseReduce(term);
        }
        return term.map(this::replaced);
    }

    /** Returns false unless the condition is that a subquery has a row, or has none, and a semi-join can tell. */
    boolean filtersByJoin(Term condition) {
        Term test = Terms.bare(withoutLists(job, condition));
        boolean isNegated = test instanceof Term.Not;
        if (!(Terms.bare(isNegated ? test.children().get(0) : test) instanceof Query.Fold fold
                && Membership.isExists(fold))) {
            return false;
        }
        Ties ties = Ties.of(job, fold.steps(), List.of()).orElse(null);
        if (ties == null
                || !ties.later().isEmpty()
                || ties.conditions().stream().anyMatch(tie -> job.isDistributed(withoutLists(job, tie)))) {
            return false;
        }
        Relation inner = closed(ties.steps());
        List<Term> on =
                new JoinPlanner(outer).condition(job.resolved(Terms.all(ties.conditions())), outer.columnsWith(inner));
        outer.join(inner, on, isNegated ? "left_anti" : "left_semi");
        if (!isNegated && ties.areKeys() && ties.keys().size() == 1 && isRepeatable(ties.steps())) {
            noteKeyFilter(ties.keys().get(0), inner);
        }
        return true;
    }

    /** Whether it gives the same rows a second time. A limit need not. */
    private static boolean isRepeatable(List<Step> steps) {
        return steps.stream()
                .allMatch(step -> step.children().stream().allMatch(PureCalls::areAllIn)
                        && !Terms.any(step, node -> node instanceof Step inner && !isRowByRow(inner)));
    }

    private void noteKeyFilter(Term.Compare tie, Relation inner) {
        Col own = new ColumnPlanner(job, outer.columns).key(tie.right());
        Col other = new ColumnPlanner(job, inner.columns).key(tie.left());
        if (own.isNamed() && other.isNamed()) {
            outer.keyFilters.add(new Relation.KeyFilter(own.code(), inner, other.code()));
        }
    }

    private Relation closed(List<Step> steps) {
        Relation rows = new StepPlanner(job).run(steps);
        if (!rows.partition.isEmpty()) {
            throw job.refuse(steps.get(0), "A subquery of a window's rows", "Use 'window … into w', and aggregate w.");
        }
        return rows;
    }

    private void join(List<Step> steps, List<Aggregation> aggregations) {
        Ties ties = Ties.of(job, steps, aggregations).orElse(null);
        if (ties != null && ties.conditions().isEmpty()) {
            joinOneRow(closed(steps), aggregations);
        } else if (ties != null && ties.areKeys()) {
            joinByKeys(ties, aggregations);
        } else {
            joinByValues(steps, aggregations);
        }
    }

    private void joinOneRow(Relation inner, List<Aggregation> aggregations) {
        new GroupPlanner(inner).aggregate(List.of(), aggregations, false);
        // Spark computes a scalar subquery first, and can then take it to the source as it would a literal.
        inner.columns.forEach((variable, result) -> outer.columns.put(
                variable,
                result.canFail() ? result : result.with(on(on(inner.rows(), "select", result.code()), "scalar"))));
        if (inner.columns.values().stream().anyMatch(Col::canFail)) {
            outer.join(inner, List.of(), "inner");
        }
    }

    private void joinByKeys(Ties ties, List<Aggregation> aggregations) {
        Relation inner = closed(ties.steps());
        List<Term> same = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (Term.Compare tie : ties.keys()) {
            Col own = StepPlanner.column(inner, tie.left(), ColumnPlanner::key);
            Col other = StepPlanner.column(outer, tie.right(), ColumnPlanner::key);
            String name = inner.nameOf("key", own);
            keys.add(name);
            Term key = SparkCall.column(name);
            boolean nonesMatch = tie.comparison() == Comparison.EQUAL && own.canBeNull() && other.canBeNull();
            String equality = nonesMatch ? "eqNullSafe" : "equalTo";
            same.add(on(key, equality, other.code()));
            // No group is made for a key that the outer rows have lost. Spark infers this only for its own subqueries.
            outer.keyFilters.stream()
                    .filter(known -> known.key().equals(other.code()))
                    .forEach(known ->
                            inner.join(known.other(), List.of(on(key, equality, known.otherKey())), "left_semi"));
        }
        inner.partition = keys;
        finish(new StepPlanner(job).run(inner, ties.later()), aggregations, same);
    }

    private void joinByValues(List<Step> steps, List<Aggregation> aggregations) {
        Set<Variable> read = job.rowVariablesIn(new Query.Fold(steps, aggregations, Term.TRUE, Origin.NOWHERE));
        Map<Object, Col> values = new LinkedHashMap<>();
        Terms.concat(steps, aggregations)
                .forEach(node -> node.children().forEach(child -> addReads(job.resolved(child), read, values)));
        Map<Object, Col> columns = new LinkedHashMap<>();
        List<Term> selected = new ArrayList<>();
        List<Term> same = new ArrayList<>();
        List<String> names = new ArrayList<>();
        values.forEach((key, value) -> {
            String name = job.newName("outer");
            names.add(name);
            selected.add(SparkCall.named(value.code(), name));
            columns.put(key, Col.named(name, value.canBeNull()));
            same.add(on(SparkCall.column(name), "eqNullSafe", value.code()));
        });
        Relation inner = new Relation(job, "asked", on(on(outer.rows(), "select", selected), "distinct"));
        inner.columns.putAll(columns);
        inner.partition = names;
        inner.given.putAll(columns);
        finish(new StepPlanner(job).run(inner, steps), aggregations, same);
    }

    /** Adds the outer relation's columns that a term needs. */
    private void addReads(Term term, Set<Variable> variables, Map<Object, Col> values) {
        Object key = Terms.isPath(term) ? Terms.identity(term) : term;
        if (outer.columns.containsKey(key) && Terms.reads(term, variables)) {
            values.put(key, Objects.requireNonNull(outer.columns.get(key)));
        } else if (term instanceof Term.Ref ref && variables.contains(ref.variable())) {
            outer.columns.forEach((other, column) -> {
                if (other.equals(new Relation.IsThere(ref.variable()))
                        || (other instanceof List<?> path && path.get(0).equals(ref))) {
                    values.put(other, column);
                }
            });
        } else {
            term.children().forEach(child -> addReads(child, variables, values));
        }
    }

    private void finish(Relation inner, List<Aggregation> aggregations, List<Term> same) {
        inner.given.clear();
        new GroupPlanner(inner).aggregate(List.of(), aggregations, false);
        outer.join(inner, same, "left");
        outer.columns.putAll(inner.columns);
    }

    static boolean isRowByRow(Step step) {
        return step instanceof Step.Scan
                || step instanceof Step.Filter
                || step instanceof Step.Bind
                || (step instanceof Step.Join join && join.kind() == Step.JoinKind.INNER);
    }
}
