package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Numbering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Neighbouring inner joins, taken apart into inputs that could come in any order and the conditions on them. */
final class JoinRun {
    /** {@code join} has the input's rows, and what a warning about it needs. */
    record Input(Step.Join join) {
        String name() {
            List<Variable> variables = join.binds();
            return variables.get(variables.size() - 1).name();
        }
    }

    private final RowVariables rows;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Term> conditions = new ArrayList<>();
    private final List<Step> others = new ArrayList<>();
    private final Set<Variable> boundByOthers = new HashSet<>();
    private int end;

    /** It starts at this position if an input stands there, and is otherwise empty. */
    JoinRun(List<Step> steps, int from, RowVariables rows) {
        this.rows = rows;
        end = from;
        while (end < steps.size() && take(steps.get(end))) {
            end++;
        }
    }

    private boolean take(Step step) {
        if (step instanceof Step.Scan scan) {
            return take(
                    new Step.Join(Step.JoinKind.INNER, new Query.Side(List.of(scan)), Term.TRUE, true, scan.origin()));
        }
        if (step instanceof Step.Join join) {
            // After a further input, what waits for all of them would run more often than written.
            boolean canMove = join.kind() == Step.JoinKind.INNER
                    && rows.readBy(join.right()).isEmpty()
                    && !Terms.canFail(join.right())
                    && others.stream().noneMatch(Terms::runsUserCode);
            if (canMove) {
                inputs.add(new Input(join));
                takeConditions(join.on());
            }
            return canMove;
        }
        if (inputs.isEmpty()) {
            return false;
        }
        if (step instanceof Step.Filter filter) {
            takeConditions(filter.condition());
        } else if (step instanceof Step.Bind bind) {
            others.add(bind);
            boundByOthers.add(bind.variable());
        }
        return step instanceof Step.Filter || step instanceof Step.Bind;
    }

    private void takeConditions(Term condition) {
        for (Term part : Terms.conjuncts(condition)) {
            if (Evaluation.canRunAnywhere(part) && !Terms.reads(part, boundByOthers)) {
                conditions.add(part);
            } else {
                others.add(new Step.Filter(part));
            }
        }
    }

    /** The position of the first step after it. */
    int end() {
        return end;
    }

    List<Input> inputs() {
        return inputs;
    }

    /** The bindings, and the filters that must not run earlier than written. They go after all the inputs. */
    List<Step> others() {
        return others;
    }

    /** The written order, except that an input with nothing to look it up by waits for one that has something. */
    List<Input> connectedOrder(List<Input> start) {
        List<Input> waiting = new ArrayList<>(inputs);
        waiting.removeAll(start);
        List<Input> order = new ArrayList<>(start);
        List<Term.Compare> comparisons = comparisons();
        while (!waiting.isEmpty()) {
            Set<Variable> unbound = variablesOf(waiting);
            Input next = Stream.of(true, false)
                    .flatMap(byEquality -> waiting.stream()
                            .filter(input -> comparisons.stream()
                                    .anyMatch(compare -> compare.comparison().isEquality() == byEquality
                                            && findsRows(compare, input.join().binds(), unbound))))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            order.add(next);
        }
        return order;
    }

    private List<Term.Compare> comparisons() {
        return conditions.stream()
                .flatMap(part -> part instanceof Term.Compare compare ? Stream.of(compare) : Stream.empty())
                .toList();
    }

    /** How many other inputs an equality ties this one to. */
    int partnersOf(Input input) {
        List<Term.Compare> ties = comparisons().stream()
                .filter(compare -> compare.comparison().isEquality()
                        && Terms.reads(compare, input.join().binds()))
                .toList();
        return (int) inputs.stream()
                .filter(other -> !other.equals(input)
                        && ties.stream()
                                .anyMatch(tie -> Terms.reads(tie, other.join().binds())))
                .count();
    }

    private boolean findsRows(Term.Compare compare, List<Variable> input, Set<Variable> unbound) {
        if (!Terms.reads(compare, input)) {
            return false;
        }
        Set<Variable> left = rows.readBy(compare.left());
        Set<Variable> right = rows.readBy(compare.right());
        return !left.isEmpty()
                && !right.isEmpty()
                && ((input.containsAll(left) && Collections.disjoint(right, unbound))
                        || (input.containsAll(right) && Collections.disjoint(left, unbound)));
    }

    /** One join for each input, with the conditions that it completes. Some inputs' rows get their positions. */
    List<Step> joins(List<Input> order, Map<Input, Variable> positions) {
        List<Term> unused = new ArrayList<>(conditions);
        List<Step> joins = new ArrayList<>();
        for (Input input : order) {
            Set<Variable> unbound = variablesOf(order.subList(joins.size() + 1, order.size()));
            List<Term> on =
                    unused.stream().filter(part -> !Terms.reads(part, unbound)).toList();
            unused.removeAll(on);
            Step.Join written = input.join();
            Variable position = positions.get(input);
            List<Step> side = Terms.concat(
                    written.right().steps(), position == null ? List.of() : List.of(new Numbering(position)));
            joins.add(new Step.Join(
                    Step.JoinKind.INNER,
                    new Query.Side(side),
                    Terms.all(on),
                    written.expectsNestedLoops(),
                    written.origin()));
        }
        return joins;
    }

    private static Set<Variable> variablesOf(List<Input> inputs) {
        return Set.copyOf(Terms.boundBy(Terms.each(inputs, Input::join)));
    }
}
