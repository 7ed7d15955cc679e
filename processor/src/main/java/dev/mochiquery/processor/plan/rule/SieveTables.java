package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.table.EntryTest;
import dev.mochiquery.processor.plan.table.PlainInts;
import dev.mochiquery.processor.plan.table.Sieved;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Hands a table the conditions that it can test a column at a time. None of them can fail or has an effect, so it may
 * test them in any order, and ahead of the others.
 *
 * <pre>
 * from o in orders                              let some = orders where day &gt;= start
 * where isOdd(o) &amp;&amp; o.day &gt;= start     =&gt;       from o in some where isOdd(o)
 * </pre>
 */
final class SieveTables implements Rule {
    private final CheckedQuery method;
    private final TableParameters tables;

    SieveTables(CheckedQuery method) {
        this.method = method;
        tables = new TableParameters(method);
    }

    @Override
    public Term apply(Term body) {
        return tables.isEmpty()
                ? body
                : Preamble.rewrite(body, method, (term, preamble) -> {
                    Rule.OnQueries each = query -> rewrite(query, preamble);
                    return each.apply(term);
                });
    }

    private Query rewrite(Query given, Preamble preamble) {
        Query query = given;
        for (int at = 0; at < query.steps().size(); at++) {
            if (query.steps().get(at) instanceof Step.Scan scan
                    && tables.find(scan.list()).isPresent()) {
                query = new TableScan(scan, tables.find(scan.list()).orElseThrow(), preamble).sieved(query, at);
            }
        }
        return query;
    }

    private final class TableScan {
        private final Step.Scan scan;
        private final Variable table;
        private final Preamble preamble;
        private final List<Term> sieves = new ArrayList<>();
        private final Map<Variable, Term> aliases = new HashMap<>();

        TableScan(Step.Scan scan, Variable table, Preamble preamble) {
            this.scan = scan;
            this.table = table;
            this.preamble = preamble;
        }

        Query sieved(Query query, int at) {
            if (isBetterMasked(query)) {
                return query;
            }
            int end = Evaluation.afterRowByRow(query.steps(), at + 1);
            List<Step> steps = new ArrayList<>(query.steps().subList(0, at + 1));
            for (Step step : query.steps().subList(at + 1, end)) {
                if (step instanceof Step.Bind bind && Terms.isPath(bind.value())) {
                    aliases.put(bind.variable(), Terms.substitute(bind.value(), aliases));
                }
                Step rest =
                        step instanceof Step.Filter filter ? new Step.Filter(withoutSieves(filter.condition())) : step;
                if (!rest.equals(new Step.Filter(Term.TRUE))) {
                    steps.add(rest);
                }
            }
            steps.addAll(query.steps().subList(end, query.steps().size()));
            Query rest = end == query.steps().size() && query instanceof Index index && !index.keepsAll()
                    ? index.admitting(withoutSieves(index.admits()))
                    : query;
            if (sieves.isEmpty()) {
                return query;
            }
            Term some = preamble.add(Names.compound("some", table.name()), new Sieved(table, sieves));
            steps.set(at, new Step.Scan(scan.variable(), some, scan.origin()));
            return rest.withSteps(steps);
        }

        /** A sum of integers under a short filter is quickest as one loop that the JIT can vectorise. */
        private boolean isBetterMasked(Query query) {
            PlainInts ints = new PlainInts(term -> PlainInts.isPrimitiveParameter(term, method)
                    || columnOf(term)
                            .filter(column -> PlainInts.holdsInts(column) && !column.isIndexed())
                            .isPresent());
            return query instanceof Query.Fold fold
                    && fold.takesAllRows()
                    && fold.steps().size() == 2
                    && fold.steps().get(1) instanceof Step.Filter filter
                    && ints.isCondition(filter.condition())
                    && fold.aggregations().stream().allMatch(each -> isPlainSum(each, ints));
        }

        private boolean isPlainSum(Aggregation aggregation, PlainInts ints) {
            Term argument = Terms.bare(aggregation.arguments().get(0));
            return aggregation.aggregate() == Summary.COUNT
                    ? argument.equals(Term.TRUE) || isRow(argument) || ints.isNumber(argument)
                    : (aggregation.aggregate() == Summary.SUM || aggregation.aggregate() == Summary.AVG)
                            && ints.isNumber(argument);
        }

        private Term withoutSieves(Term condition) {
            List<Term> rest = new ArrayList<>();
            for (Term part : Terms.conjuncts(condition)) {
                Optional<Term> sieve =
                        Terms.canFail(part) ? Optional.empty() : sieveFor(Terms.substitute(part, aliases));
                sieve.filter(preamble::admits).ifPresentOrElse(sieves::add, () -> rest.add(part));
            }
            return Terms.all(rest);
        }

        private Optional<Term> sieveFor(Term test) {
            Optional<Term> compared = test instanceof Term.Compare compare
                    ? compared(compare.left(), compare.comparison(), compare.right())
                            .or(() -> compared(
                                    compare.right(), compare.comparison().mirrored(), compare.left()))
                    : truthOf(test);
            return compared.or(() -> entryTest(test));
        }

        private Optional<Term> truthOf(Term test) {
            if (test instanceof Term.Not not) {
                // Not none is true, and no bound lets none through.
                return columnOf(not.operand())
                        .filter(column -> column.type().name().isPrimitive())
                        .flatMap(column -> compared(not.operand(), Comparison.MATCHES, Term.FALSE));
            }
            return compared(test, Comparison.MATCHES, Term.TRUE);
        }

        private Optional<Term> compared(Term side, Comparison comparison, Term value) {
            TableColumn column = columnOf(side).orElse(null);
            if (column == null
                    || value.type().is(Shape.Basic.NONE)
                    || Domain.of(side.type().shape()) != Domain.of(value.type().shape())) {
                return Optional.empty();
            }
            if (Terms.reads(value, Set.of(scan.variable()))) {
                return columnOf(value)
                        .filter(other -> column.isOrdered() && other.isOrdered())
                        .filter(other -> comparison == Comparison.LESS || comparison == Comparison.LESS_OR_EQUAL)
                        .map(other -> new Sieved.Pair(column, comparison == Comparison.LESS, other));
            }
            boolean isLookUp = column.isIndexed()
                    && comparison.isEquality()
                    && side.type().shape().equals(value.type().shape());
            return column.isOrdered() || column.kind() == TableColumn.Kind.DECIMAL || isLookUp
                    ? Optional.of(new Sieved.Bound(column, comparison, value))
                    : Optional.empty();
        }

        private Optional<Term> entryTest(Term test) {
            List<TableColumn> read = new ArrayList<>();
            Terms.visit(test, node -> columnOf((Term) node).ifPresent(read::add));
            return read.stream()
                    .findFirst()
                    .filter(column -> column.kind() == TableColumn.Kind.CODED)
                    .map(column -> EntryTest.of(
                            table, column, test, term -> columnOf(term).equals(Optional.of(column))));
        }

        private Optional<TableColumn> columnOf(Term term) {
            return Terms.bare(term) instanceof Term.Field field && isRow(field.target())
                    ? tables.column(table, field)
                    : Optional.empty();
        }

        private boolean isRow(Term term) {
            return Reads.just(term, scan.variable());
        }
    }
}
