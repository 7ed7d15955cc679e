package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells each file which of its columns the query reads, and which comparisons with a value its rows must pass.
 *
 * <pre>
 * from s in load file as Sale                      load only day and amount, where day &gt;= start
 * where s.day &gt;= start select s.amount     =&gt;      where s.day &gt;= start select s.amount
 * </pre>
 */
final class NarrowLoads implements Rule {
    private static final Set<FileKind> ORDERED = EnumSet.of(
            FileKind.BYTE,
            FileKind.SHORT,
            FileKind.INT,
            FileKind.LONG,
            FileKind.FLOAT,
            FileKind.DOUBLE,
            FileKind.DECIMAL,
            FileKind.STRING,
            FileKind.LOCAL_DATE,
            FileKind.LOCAL_TIME,
            FileKind.LOCAL_DATE_TIME,
            FileKind.INSTANT);

    private final CheckedQuery method;

    NarrowLoads(CheckedQuery method) {
        this.method = method;
    }

    @Override
    public Term apply(Term body) {
        Rule.OnQueries each = query -> {
            List<Step> steps = new ArrayList<>(query.steps());
            for (int at = 0; at < steps.size(); at++) {
                if (steps.get(at) instanceof Step.Scan scan && scan.list() instanceof Load load) {
                    Optional<Set<String>> read = Terms.fieldsRead(body, scan.variable());
                    List<Load.Column> used = load.columns().stream()
                            .filter(column -> read.isEmpty() || read.get().contains(column.name()))
                            .toList();
                    List<Load.Bound> bounds = bounds(query, at, scan.variable(), load);
                    steps.set(at, new Step.Scan(scan.variable(), load.narrowed(used, bounds), scan.origin()));
                }
            }
            return query.withSteps(steps);
        };
        return Load.isIn(body) ? each.apply(body) : body;
    }

    private List<Load.Bound> bounds(Query query, int at, Variable row, Load load) {
        int end = Evaluation.afterRowByRow(query.steps(), at + 1);
        List<Step> following = query.steps().subList(at + 1, end);
        List<Term> tests = new ArrayList<>();
        for (Step step : following) {
            if (step instanceof Step.Filter filter) {
                tests.addAll(Terms.conjuncts(filter.condition()));
            }
        }
        if (end == query.steps().size() && query instanceof Index index && !index.keepsAll()) {
            tests.addAll(Terms.conjuncts(index.admits()));
        }
        Aliases aliases = Aliases.ofNames(following);
        List<Load.Bound> bounds = new ArrayList<>();
        for (Term test : tests) {
            if (aliases.resolve(test) instanceof Term.Compare compare) {
                bound(compare.left(), compare.comparison(), compare.right(), row, load)
                        .or(() -> bound(compare.right(), compare.comparison().mirrored(), compare.left(), row, load))
                        .ifPresent(bounds::add);
            }
        }
        return bounds;
    }

    private Optional<Load.Bound> bound(Term side, Comparison comparison, Term value, Variable row, Load load) {
        boolean isKnownAtStart = Terms.isPath(value)
                && !Assumptions.areMadeBy(value)
                && method.parameters().containsAll(Terms.freeIn(List.of(value)));
        if (!isKnownAtStart
                || !(Terms.bare(side) instanceof Term.Field field && Reads.just(field.target(), row))
                || load.rows().kind() != FileKind.RECORD) {
            return Optional.empty();
        }
        return load.columns().stream()
                .filter(column -> column.name().equals(field.name())
                        && ORDERED.contains(load.rows()
                                .parts()
                                .get(column.position())
                                .type()
                                .kind())
                        && Domain.of(side.type().shape())
                                == Domain.of(value.type().shape())
                        && !value.type().is(Shape.Basic.NONE))
                .findFirst()
                .map(column -> new Load.Bound(column, comparison, value));
    }
}
