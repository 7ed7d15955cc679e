package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.Windowed;
import dev.mochiquery.processor.plan.PureCalls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a query's steps into a relation. */
final class StepPlanner {
    private final Job job;

    StepPlanner(Job job) {
        this.job = job;
    }

    Relation run(List<Step> steps) {
        return run(null, steps);
    }

    /** Without a relation to go on from, the first step is a scan. */
    Relation run(@Nullable Relation start, List<Step> written) {
        List<Step> steps = new ArrayList<>(written);
        Relation rows = start;
        for (int at = 0; at < steps.size(); at++) {
            if (steps.get(at) instanceof Step.Scan scan) {
                Term list = Terms.bare(job.resolved(scan.list()));
                Step.Scan inner = at + 1 < steps.size() && steps.get(at + 1) instanceof Step.Scan next ? next : null;
                if (inner != null
                        && Terms.bare(inner.list()).equals(new Term.Ref(scan.variable()))
                        && isConcatenation(list)) {
                    rows = times(rows, new SourcePlanner(job).union(inner.variable(), list.children()));
                    at++;
                } else if (rows != null && !dependsOnRow(list)) {
                    Term keys = takeKeys(steps, at);
                    new JoinPlanner(rows)
                            .join(new SourcePlanner(job).scan(scan.variable(), list), Step.JoinKind.INNER, keys);
                } else {
                    rows = scan(rows, scan.variable(), list);
                }
            } else {
                apply(Objects.requireNonNull(rows), steps.get(at));
            }
        }
        return Objects.requireNonNull(rows);
    }

    /** Takes the equalities that tie a scan to the rows before it out of the filter that follows the scans. */
    private Term takeKeys(List<Step> steps, int scan) {
        int at = scan + 1;
        while (at < steps.size() && steps.get(at) instanceof Step.Scan) {
            at++;
        }
        if (at == steps.size() || !(steps.get(at) instanceof Step.Filter filter)) {
            return Term.TRUE;
        }
        List<Variable> later = Terms.boundBy(steps.subList(scan + 1, at));
        Map<Boolean, List<Term>> parts = Terms.conjuncts(job.resolved(filter.condition())).stream()
                .collect(Collectors.partitioningBy(part -> JoinPlanner.isKey(job, part)
                        && Terms.reads(part, steps.get(scan).binds())
                        && !Terms.reads(part, later)
                        && !Terms.canFail(part)
                        && !job.isDistributed(part)));
        steps.set(at, new Step.Filter(Terms.all(Objects.requireNonNull(parts.get(false)))));
        return Terms.all(Objects.requireNonNull(parts.get(true)));
    }

    private boolean isConcatenation(Term list) {
        return list instanceof Term.ListOf
                && job.isDistributed(list)
                && job.rowVariablesIn(list).isEmpty();
    }

    private Relation scan(@Nullable Relation rows, Variable variable, Term list) {
        if (rows == null) {
            return new SourcePlanner(job).scan(variable, list);
        } else if (list instanceof Windowed) {
            throw job.refuse(
                    list, "A window that depends on an outer row", "Cut the windows in a let, and join to its rows.");
        }
        explode(rows, variable, list instanceof Term.Range ? Query.Collect.over(list, "number") : list, "explode");
        return rows;
    }

    boolean dependsOnRow(Node node) {
        return !job.windows.keySet().containsAll(job.rowVariablesIn(node));
    }

    private Relation times(@Nullable Relation left, Relation right) {
        if (left == null) {
            return right;
        }
        new JoinPlanner(left).join(right, Step.JoinKind.INNER, Term.TRUE);
        return left;
    }

    /** A row for each element of a list that the row has. */
    static void explode(Relation rows, Variable variable, Term list, String function) {
        Term own = new SubqueryPlanner(rows).joinedIn(list);
        Term asList = Encodable.allows(own.type()) ? own : Query.Collect.over(own, variable.name());
        Col elements = new ColumnPlanner(rows.job, rows.columns).value(asList);
        if (rows.order.isEmpty()) {
            rows.bind(variable, Col.named(rows.add(variable.name(), function(function, elements.code())), true));
            return;
        }
        Term entry =
                SparkCall.column(rows.add(variable.name(), function(function, runtime("numbered", elements.code()))));
        rows.order = Terms.concat(rows.order, List.of(on(entry, "getField", text("position"))));
        rows.bind(variable, new Col(on(entry, "getField", text("value")), true, false));
    }

    private void apply(Relation rows, Step step) {
        if (step instanceof Step.Filter filter) {
            filter(rows, filter.condition());
        } else if (step instanceof Step.Bind bind) {
            bind(rows, bind);
        } else if (step instanceof Step.Join join) {
            new JoinPlanner(rows).join(join);
        } else if (step instanceof Step.Group group) {
            new GroupPlanner(rows).group(group);
        } else if (step instanceof Step.Sort sort) {
            rows.sortBy(sortKeys(rows, sort));
        } else if (step instanceof Step.Page page) {
            page(rows, page);
        } else if (step instanceof Step.Distinct distinct) {
            distinct(rows, distinct);
        } else if (step instanceof Step.SetFilter set) {
            new JoinPlanner(rows).keepBy(set);
        } else if (step instanceof Analysis analysis) {
            new AnalysisPlanner(rows).add(analysis);
        } else {
            throw job.refuse(
                    step,
                    "A step that pairs rows by their positions, or is for streams,",
                    "Use row_number() or lag() over an order.");
        }
    }

    /** The planner for a term's columns, once the relation has those of its subqueries. */
    static Col column(Relation rows, Term term, BiFunction<ColumnPlanner, Term, Col> form) {
        Term plain = new SubqueryPlanner(rows).joinedIn(term);
        return form.apply(new ColumnPlanner(rows.job, rows.columns), plain);
    }

    private void bind(Relation rows, Step.Bind bind) {
        Term value = job.resolved(bind.value());
        boolean isWorkedOutWhereUsed = (value.type().isList() && job.isDistributed(value))
                || (PureCalls.areAllIn(value)
                        && !job.isDistributed(value)
                        && (ColumnPlanner.mayBeInexact(value) || !Encodable.allows(value.type())));
        if (isWorkedOutWhereUsed) {
            job.define(bind.variable(), value);
            return;
        }
        Map<Object, Col> before = new LinkedHashMap<>(rows.columns);
        SourcePlanner.selecting(rows, bind.variable(), value);
        before.forEach(rows.columns::putIfAbsent);
    }

    /** Parts that cannot fail come first, so that Spark can move them to the source. */
    void filter(Relation rows, Term condition) {
        List<Term> safe = new ArrayList<>();
        List<Term> later = new ArrayList<>();
        for (Term part : Terms.conjuncts(job.resolved(condition))) {
            Term plain = SubqueryPlanner.withoutLists(job, part);
            Col test = job.isDistributed(plain) ? null : column(rows, plain, ColumnPlanner::condition);
            if (test != null && (!test.canFail() || JoinPlanner.isKey(job, plain))) {
                safe.add(test.code());
            } else {
                later.add(part);
            }
        }
        if (!safe.isEmpty()) {
            rows.where(safe);
        }
        for (Term part : later) {
            if (!new SubqueryPlanner(rows).filtersByJoin(part)) {
                Col test = column(rows, part, ColumnPlanner::condition);
                rows.filter(test.canFail() ? runtime("inPlace", test.code()) : test.code());
            }
        }
    }

    static List<Term> sortKeys(Relation rows, Step.Sort sort) {
        List<Term> keys = new ArrayList<>();
        for (Step.SortKey key : sort.keys()) {
            Term plain = new SubqueryPlanner(rows).joinedIn(key.value());
            ColumnPlanner planner = new ColumnPlanner(rows.job, rows.columns);
            List<Term> leaves = ColumnPlanner.mayBeInexact(plain)
                    ? List.of(
                            rows.stored("sortKey", planner.decimalOrder(plain)).code())
                    : planner.sortKeys(
                            rows.stored("sortKey", planner.value(plain)),
                            key.value().type(),
                            key.value());
            Term descending = rows.job.fromDriver(key.descending(), "A sort's direction");
            leaves.forEach(leaf -> keys.add(sorted(leaf, descending, key.nonesFirst())));
        }
        return keys;
    }

    private static Term sorted(Term key, Term descending, boolean nonesFirst) {
        if (Terms.bare(descending) instanceof Term.Constant known && known.value() instanceof Boolean isDescending) {
            return on(key, (isDescending ? "desc" : "asc") + (nonesFirst ? "_nulls_first" : "_nulls_last"));
        }
        return runtime("sorted", key, descending, nonesFirst ? Term.TRUE : Term.FALSE);
    }

    private void page(Relation rows, Step.Page page) {
        if (page.offset() != null && rows.order.isEmpty()) {
            throw job.needsOrder(page, "An offset");
        }
        Term offset = page.offset() == null ? Term.Constant.of(0) : job.fromDriver(page.offset(), "An offset");
        Term limit = page.limit() == null ? Term.Constant.of(Long.MAX_VALUE) : job.fromDriver(page.limit(), "A limit");
        if (rows.partition.isEmpty()) {
            rows.sort();
            Term site = new SparkCall.Site(Job.originOf(page));
            rows.become("page", SparkCall.rows("page", List.of(rows.rows(), offset, limit, site)));
            rows.keepSorted();
        } else {
            rows.filter(runtime("isOnPage", rows.rowNumber(List.of()), offset, limit));
        }
    }

    private void distinct(Relation rows, Step.Distinct distinct) {
        if (rows.order.isEmpty() && !job.planner.isOfWholeRows(distinct)) {
            throw job.needsOrder(distinct, "Keeping the first row for each key");
        }
        distinct(rows, keysOf(rows, distinct.key()));
    }

    /** A record literal's fields are keys of their own, which Spark groups by faster than by a struct. */
    static List<String> keysOf(Relation rows, Term key) {
        Term bare = Terms.bare(key);
        List<Term> parts =
                bare instanceof Term.RecordOf && !bare.children().isEmpty() ? bare.children() : List.of(bare);
        return Terms.each(parts, part -> rows.nameOf("key", column(rows, part, ColumnPlanner::key)));
    }

    static void distinct(Relation rows, List<String> keys) {
        if (rows.order.isEmpty()) {
            List<String> names = Terms.concat(rows.partition, keys);
            rows.become("distinct", on(rows.rows(), "dropDuplicates", Terms.each(names, SparkCall::text)));
        } else {
            rows.filter(on(rows.rowNumber(Terms.each(keys, SparkCall::column)), "equalTo", Term.Constant.of(1)));
        }
    }
}
