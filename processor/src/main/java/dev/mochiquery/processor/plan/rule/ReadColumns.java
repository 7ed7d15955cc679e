package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Sieved;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.TableType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes each scan of a table give row numbers. A field is then read from its column where it is needed, and a record is
 * made only where one is needed whole. So joins and sorts hold a number for a row, however many of its fields come later.
 *
 * <pre>
 * from o in orders select o.amount     =&gt;     for each row number o of orders: orders.amount[o]
 * </pre>
 */
final class ReadColumns implements Rule {
    private final TableParameters tables;

    /** The table of each variable that holds a selection. */
    private final Map<Variable, Variable> selections = new HashMap<>();

    /** The rows, and the variables that only name a row or a column. */
    private final Map<Variable, Term> meanings = new HashMap<>();

    private Term whole = Term.NONE;

    ReadColumns(CheckedQuery method) {
        tables = new TableParameters(method);
    }

    @Override
    public Term apply(Term body) {
        whole = body;
        return tables.isEmpty() ? body : rewrite(body);
    }

    private Term rewrite(Term term) {
        if (term instanceof Term.Ref ref) {
            Term meaning = meanings.getOrDefault(ref.variable(), ref);
            return meaning.type().equals(ref.type()) ? meaning : new Term.Retype(meaning, ref.type());
        } else if (term instanceof Term.Field field) {
            return field(field);
        } else if (term instanceof Term.Let let) {
            return let(let);
        } else if (term instanceof Reduction.Input input) {
            return input(input);
        } else if (term instanceof Reduction.Rest rest) {
            return new Reduction.Rest(rest.reduction(), rest.input(), selectionOf(rewrite(rest.list())));
        }
        return term instanceof Query query ? query(query) : term.map(this::rewrite);
    }

    private Term field(Term.Field field) {
        Term target = rewrite(field.target());
        Optional<Term> read = Terms.bare(target) instanceof RowAt at
                ? tables.column(at.table(), field)
                        .map(column -> new ColumnRead(at.table(), column, at.row(), field.type()))
                : Optional.empty();
        return read.orElseGet(() -> field.map(unused -> target));
    }

    private Term let(Term.Let let) {
        Term value = rewrite(let.value());
        if (value instanceof Sieved sieved) {
            selections.put(let.variable(), sieved.table());
        }
        if (isNameFor(let.variable(), value)) {
            meanings.put(let.variable(), value);
            return rewrite(let.body());
        }
        return new Term.Let(let.variable(), value, let.lazy(), rewrite(let.body()));
    }

    /** A reduction narrows selections, so a whole table becomes one. */
    private Term selectionOf(Term list) {
        return tables.find(list)
                .<Term>map(table -> new Sieved(table, List.of()))
                .orElse(list);
    }

    private Term input(Reduction.Input input) {
        Step.Scan given = input.scan();
        Step.Scan scan = scan(new Step.Scan(given.variable(), selectionOf(given.list()), given.origin()));
        return new Reduction.Input(
                scan, rewrite(input.filter()), Terms.each(input.keys(), this::rewrite), input.role());
    }

    private Query query(Query query) {
        // An outer join makes the variables of one side none, but not what they name if that is from outside.
        boolean mayBeMissing = query instanceof Index
                || query.steps().stream()
                        .anyMatch(step -> step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL);
        List<Step> steps = steps(query.steps(), mayBeMissing);
        Query rest = query.withSteps(List.of());
        if (rest instanceof Query.Fold fold) {
            return new Query.Fold(steps, aggregations(fold.aggregations()), rewrite(fold.result()), fold.origin());
        } else if (rest instanceof Index index && index.layout() instanceof IndexLayout.Totals totals) {
            Index rows = (Index) index.with(IndexLayout.Chains.PLAIN).map(this::rewrite);
            return rows.with(new IndexLayout.Totals(aggregations(totals.aggregations())))
                    .withSteps(steps);
        }
        Query read = ((Query) rest.map(this::rewrite)).withSteps(steps);
        return read instanceof Query.Collect collect ? makingRecordsBeforeSort(collect) : read;
    }

    /** After a sort, each column of each record would be a read from anywhere in memory. */
    private static Query makingRecordsBeforeSort(Query.Collect query) {
        List<Step> steps = new ArrayList<>(query.steps());
        if (!(Terms.bare(query.select()) instanceof RowAt
                && steps.get(steps.size() - 1) instanceof Step.Sort
                && query.type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET, Container.Kind.ARRAY)
                && TableType.of(query.type().shape()).isEmpty())) {
            return query;
        }
        Variable record = Variable.holding("record", query.select());
        steps.add(steps.size() - 1, new Step.Bind(record, query.select()));
        return new Query.Collect(steps, new Term.Ref(record), query.type(), query.origin());
    }

    private List<Aggregation> aggregations(List<Aggregation> aggregations) {
        return Terms.each(aggregations, each -> {
            List<Step> steps = steps(each.steps(), false);
            return each.withSteps(List.of()).map(this::rewrite).withSteps(steps);
        });
    }

    private List<Step> steps(List<Step> given, boolean mayBeMissing) {
        List<Step> steps = new ArrayList<>();
        for (Step step : given) {
            Step changed = step(step);
            if (changed instanceof Step.Bind bind
                    && isNameFor(bind.variable(), bind.value())
                    && (!mayBeMissing || Terms.boundBy(steps).containsAll(Terms.freeIn(List.of(bind))))) {
                meanings.put(bind.variable(), bind.value());
            } else {
                steps.add(changed);
            }
        }
        return steps;
    }

    private Step step(Step step) {
        if (step instanceof Step.Group group) {
            return new Step.Group(
                    Terms.each(group.keys(), key -> key.map(this::rewrite)),
                    aggregations(group.aggregations()),
                    group.name(),
                    group.determinant());
        }
        return step instanceof Step.Scan scan ? scan(scan) : step.map(this::rewrite);
    }

    private Step.Scan scan(Step.Scan scan) {
        Term list = rewrite(scan.list());
        Variable table = tableOf(list);
        if (table == null) {
            return new Step.Scan(scan.variable(), list, scan.origin());
        }
        meanings.put(
                scan.variable(),
                new RowAt(
                        table, RowAt.numberOf(scan.variable()), scan.variable().type()));
        return new Step.Scan(scan.variable(), new RowNumbers(table, Terms.bare(list)), scan.origin());
    }

    private @Nullable Variable tableOf(Term list) {
        if (list instanceof Reduction.Rest rest) {
            return tableOf(rest.list());
        } else if (list instanceof Sieved sieved) {
            return sieved.table();
        }
        return tables.find(list).orElse(list instanceof Term.Ref ref ? selections.get(ref.variable()) : null);
    }

    /** A function of a column counts if it is read once, so that a grouping by it can see the column. */
    private boolean isNameFor(Variable variable, Term value) {
        Term bare = Terms.bare(value);
        if (bare instanceof Term.Apply apply && !apply.canFail()) {
            return Terms.bare(apply.arguments().get(0)) instanceof ColumnRead
                    && apply.arguments().stream().skip(1).allMatch(Term.Constant.class::isInstance)
                    && isReadOnlyAsGroupKey(variable);
        }
        return bare instanceof RowAt || bare instanceof ColumnRead;
    }

    private boolean isReadOnlyAsGroupKey(Variable variable) {
        return Terms.countReads(whole, variable) == 1
                && Terms.any(
                        whole,
                        node -> node instanceof Query query
                                && query.steps().stream()
                                        .anyMatch(step -> step instanceof Step.Group group
                                                && group.keys().stream()
                                                        .anyMatch(key -> Terms.reads(key, Set.of(variable)))));
    }
}
