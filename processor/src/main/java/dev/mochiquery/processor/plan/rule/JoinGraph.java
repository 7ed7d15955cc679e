package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Numbering;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.PureCalls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists that a query and its subqueries scan, with the filters and the equalities that their rows must pass. */
final class JoinGraph {
    static final class Input {
        final Step.Scan scan;
        final boolean isStreamed;
        final List<Term> filters = new ArrayList<>();

        private Input(Step.Scan scan, boolean isStreamed) {
            this.scan = scan;
            this.isStreamed = isStreamed;
        }
    }

    record End(Input input, Term key) {}

    /** The rows of {@code to} that have no partner in {@code from} can go. */
    record Link(End from, End to) {}

    final List<Link> links = new ArrayList<>();
    private final RowVariables rows;
    private final Predicate<Step.Scan> canReduce;
    private final Map<Variable, Input> inputs = new HashMap<>();
    private final Map<Variable, Term> aliases = new HashMap<>();

    JoinGraph(Query query, RowVariables rows, Predicate<Step.Scan> canReduce) {
        this.rows = rows;
        this.canReduce = canReduce;
        subqueriesIn(query);
    }

    private void subqueriesIn(Term term) {
        if (term instanceof Query query) {
            walk(query, new HashSet<>());
        } else {
            term.children().forEach(this::subqueriesIn);
        }
    }

    /** {@code open} holds the inputs whose row can change nothing if it fails a condition that comes now. */
    private void walk(Query query, Set<Input> open) {
        for (Step step : query.steps()) {
            if (step instanceof Step.Filter filter) {
                require(filter.condition(), open);
            } else if (step instanceof Probe probe && probe.index() instanceof Index index) {
                probe(probe, index, open);
            } else {
                step.children().forEach(this::subqueriesIn);
                pass(step, !(query instanceof Index), open);
            }
        }
        if (query instanceof Index index) {
            require(index.admits(), index.keepsAll() ? new HashSet<>() : open);
            index.keys().forEach(key -> subqueriesIn(key.value()));
        } else {
            query.withSteps(List.of()).children().forEach(this::subqueriesIn);
        }
    }

    private void pass(Step step, boolean isStreamed, Set<Input> open) {
        if (step instanceof Step.Scan scan) {
            if (canReduce.test(scan)) {
                Input input = new Input(scan, isStreamed);
                inputs.put(scan.variable(), input);
                open.add(input);
            }
        } else if (step instanceof Step.Bind bind) {
            alias(bind.variable(), bind.value());
        } else if (!(step instanceof Step.Sort || step instanceof Numbering)) {
            open.clear();
        }
    }

    private void alias(Variable variable, Term value) {
        if (isKey(value)) {
            aliases.put(variable, Terms.substitute(value, aliases));
        }
    }

    private void probe(Probe probe, Index index, Set<Input> open) {
        Set<Input> matched = new HashSet<>();
        walk(index, matched);
        if (probe.kind() == Step.JoinKind.FULL) {
            matched.clear();
            open.clear();
        }
        boolean isInner = probe.kind() == Step.JoinKind.INNER;
        require(probe.guard(), isInner ? open : Set.of());
        if (isInner) {
            open.addAll(matched);
        }
        for (int i = 0; i < probe.keys().size(); i++) {
            subqueriesIn(probe.keys().get(i));
            equate(probe.keys().get(i), index.keys().get(i).value(), isInner ? open : matched);
        }
        require(probe.residual(), isInner ? open : matched);
    }

    private void require(Term condition, Set<Input> open) {
        for (Term part : Terms.conjuncts(condition)) {
            Term resolved = Terms.substitute(part, aliases);
            Input only = inputOf(resolved);
            if (only != null && open.contains(only) && canRepeat(resolved)) {
                only.filters.add(resolved);
            } else if (part instanceof Term.Let let) {
                alias(let.variable(), let.value());
                subqueriesIn(let.value());
                require(let.body(), open);
            } else if (part instanceof Query.Fold fold && needsARow(fold)) {
                walk(fold, new HashSet<>(open));
            } else {
                subqueriesIn(part);
                if (part instanceof Term.Compare compare && compare.comparison().isEquality()) {
                    equate(compare.left(), compare.right(), open);
                }
            }
        }
    }

    private static boolean canRepeat(Term filter) {
        return PureCalls.areAllIn(filter) && !Terms.any(filter, Query.class::isInstance);
    }

    /** Whether it is true only if a row passes each of its conditions. */
    private static boolean needsARow(Query.Fold fold) {
        return fold.result() instanceof Term.Ref result
                && fold.aggregations().stream()
                        .anyMatch(each -> each.variable() == result.variable() && each.aggregate() == Gathering.EXISTS)
                && fold.steps().stream()
                        .noneMatch(step -> step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL);
    }

    private void equate(Term left, Term right, Set<Input> open) {
        End a = endOf(Terms.substitute(left, aliases));
        End b = endOf(Terms.substitute(right, aliases));
        if (a == null || b == null || a.input() == b.input()) {
            return;
        }
        Stream.of(new Link(a, b), new Link(b, a))
                .filter(link -> open.contains(link.to().input()))
                .forEach(links::add);
    }

    private @Nullable End endOf(Term key) {
        Input input = inputOf(key);
        return input != null && isKey(key) && Domain.hasStableHash(key.type()) ? new End(input, key) : null;
    }

    private @Nullable Input inputOf(Term term) {
        Set<Variable> read = rows.readBy(term);
        return read.size() == 1 ? inputs.get(read.iterator().next()) : null;
    }

    /** Whether it cannot fail, and is none where an outer join has made its row none. */
    private boolean isKey(Term term) {
        return !rows.readBy(term).isEmpty()
                && !Terms.canFail(term)
                && !Terms.any(term, node -> !(node instanceof Term.Apply || Terms.isPath((Term) node)));
    }
}
