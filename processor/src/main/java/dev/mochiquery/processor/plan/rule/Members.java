package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rows that a grouping keeps for each group, and what the rest of its query does with them. */
final class Members {
    final Query query;
    final Aggregation list;

    /** The query without the steps up to and including the grouping. */
    final Query later;

    private final int at;
    private final Set<Variable> boundLater = new HashSet<>();
    private final Set<Term> alwaysRun = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The step at {@code at} is the grouping. */
    Members(Query query, int at, Aggregation list) {
        this.query = query;
        this.at = at;
        this.list = list;
        later = query.withSteps(query.steps().subList(at + 1, query.steps().size()));
        group().aggregations().forEach(each -> boundLater.add(each.variable()));
        // A row brings its own key, and that may differ from the group's as 2.50 does from 2.5.
        group().keys().stream()
                .map(Step.Bind::variable)
                .filter(key -> !Domain.isToldByEquality(key.type().shape()))
                .forEach(boundLater::add);
        Terms.visit(later, node -> boundLater.addAll(node.binds()));
        Evaluation.forEveryRow(later).forEach(term -> Evaluation.visitUnconditional(term, alwaysRun::add));
    }

    private Step.Group group() {
        return (Step.Group) query.steps().get(at);
    }

    boolean areScannedBy(Query reader) {
        return !reader.steps().isEmpty()
                && reader.steps().get(0) instanceof Step.Scan scan
                && Reads.just(scan.list(), list.variable());
    }

    /** Empty if anything else reads them too. */
    List<Query> readers() {
        List<Query> readers = new ArrayList<>();
        later.children()
                .forEach(part -> Terms.visit(part, node -> {
                    if (node instanceof Query reader && areScannedBy(reader)) {
                        readers.add(reader);
                    }
                }));
        return readers.size() == Terms.countReads(later, list.variable()) ? readers : List.of();
    }

    /** Whether this very term runs exactly once for each group. */
    boolean isAlwaysRun(Term term) {
        return alwaysRun.contains(term);
    }

    /** Whether parts of a reader need nothing but a member and what is known as that member arrives. */
    boolean areKnownOnArrival(Query reader, List<? extends Node> parts) {
        Set<Variable> read = Terms.freeIn(parts);
        read.remove(memberIn(reader));
        return Collections.disjoint(read, boundLater);
    }

    /** An aggregation that is written for a reader's rows, for the rows that arrive instead. */
    Aggregation onArrival(Query reader, Aggregation aggregation) {
        Map<Variable, Term> row = Map.of(memberIn(reader), list.arguments().get(0));
        return aggregation.map(part -> Terms.substitute(part, row));
    }

    static Variable memberIn(Query reader) {
        return ((Step.Scan) reader.steps().get(0)).variable();
    }

    /** The steps after a reader's scan. */
    static List<Step> stepsOf(Query reader) {
        return reader.steps().subList(1, reader.steps().size());
    }

    /** The query with other aggregations in place of the list, and with what then follows the grouping. */
    Query replacedBy(List<Aggregation> others, Query rest) {
        List<Aggregation> aggregations = new ArrayList<>();
        group().aggregations()
                .forEach(each -> aggregations.addAll(each.variable() == list.variable() ? others : List.of(each)));
        List<Step> steps = new ArrayList<>(query.steps().subList(0, at));
        steps.add(new Step.Group(group().keys(), List.copyOf(aggregations), group().name(), group().determinant()));
        steps.addAll(rest.steps());
        return rest.withSteps(steps);
    }
}
