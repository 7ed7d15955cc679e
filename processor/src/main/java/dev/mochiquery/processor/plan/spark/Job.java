package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SparkProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known while one of a method's queries is turned into calls of Spark, and the calls so far. */
final class Job {
    final SparkPlanner planner;

    /** The variables that change from row to row. The driver has all the others. */
    private final Set<Variable> rowVariables = new HashSet<>();

    /** The variables that are only names, and what each stands for. */
    private final Map<Variable, Term> meanings = new HashMap<>();

    /** For each variable that holds one window's rows, how they are cut. */
    final Map<Variable, WindowInput> windows = new HashMap<>();

    /** How the rows were cut that were cut last, which the grouping after them needs. */
    @Nullable
    WindowInput lastWindow;

    /** The variables whose whole rows the plan needs, although the query may read only their fields. */
    final Set<Variable> heldWhole = new HashSet<>();

    final Term query;

    private final List<Step.Bind> calls = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    /** How often each is taken. A printed plan tells Datasets apart only by their names. */
    private final Map<String, Integer> localNames = new HashMap<>();

    Job(SparkPlanner planner, Term query) {
        this.planner = planner;
        this.query = query;
        Terms.visit(query, node -> rowVariables.addAll(node.binds()));
    }

    /** A column's name that no other has, in any letter case. */
    String newName(String hint) {
        String base = Names.toJava(hint);
        String name = base;
        for (int number = 2; !names.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = base + number;
        }
        return name;
    }

    Variable newVariable(String name, Type type) {
        Variable variable = new Variable(name, type);
        rowVariables.add(variable);
        return variable;
    }

    void define(Variable variable, Term meaning) {
        meanings.put(variable, meaning);
    }

    /** The term with each name replaced by what it stands for. */
    Term resolved(Term term) {
        return Terms.rewrite(
                term,
                part -> part instanceof Term.Ref ref && meanings.get(ref.variable()) != null
                        ? new Term.Retype(Objects.requireNonNull(meanings.get(ref.variable())), ref.type())
                        : part);
    }

    Set<Variable> rowVariablesIn(Node node) {
        Set<Variable> read = Terms.freeIn(List.of(node));
        read.retainAll(rowVariables);
        return read;
    }

    /** Whether the driver can compute it, once for all rows. */
    boolean isOnDriver(Term term) {
        return rowVariablesIn(term).isEmpty() && !SparkPlanner.readsDataset(term) && PureCalls.areAllIn(term);
    }

    /** Whether Spark has to run it as a query: it reads a Dataset, or ties one of the driver's lists to the row. */
    boolean isDistributed(Term term) {
        return SparkPlanner.readsDataset(term)
                || Terms.reads(term, windows.keySet())
                || (!rowVariablesIn(term).isEmpty()
                        && Terms.any(term, node -> node instanceof Query inner && scansDriversList(inner)));
    }

    private boolean scansDriversList(Query inner) {
        return inner.steps().stream()
                .anyMatch(step -> step instanceof Step.Scan scan
                        && rowVariablesIn(scan.list()).isEmpty()
                        && !(Terms.bare(scan.list()) instanceof Term.ListOf || scan.list() instanceof Term.Range));
    }

    /** A value that Spark takes from the driver as it builds its plan, such as a limit. */
    Term fromDriver(Term term, String role) {
        Term value = resolved(term);
        if (!rowVariablesIn(value).isEmpty() || SparkPlanner.readsDataset(value)) {
            throw refuse(value, role + " that depends on the rows", "Pass it as a parameter.");
        }
        return value;
    }

    /** Gives a {@code Dataset<Row>} a local of its own. */
    Term declare(String name, Term rows) {
        SparkCall call = (SparkCall) rows;
        int uses = localNames.merge(name, 1, Integer::sum);
        Variable variable = new Variable(uses == 1 ? name : name + uses, SparkCall.OPAQUE);
        calls.add(
                new Step.Bind(variable, new SparkCall(call.owner(), call.method(), call.arguments(), SparkCall.ROWS)));
        return new Term.Ref(variable);
    }

    Term around(Term result) {
        Term whole = result;
        for (int i = calls.size() - 1; i >= 0; i--) {
            whole = new Term.Let(calls.get(i).variable(), calls.get(i).value(), false, whole);
        }
        return whole;
    }

    void requireEncodable(Term value) {
        Encodable.obstacleIn(value.type()).ifPresent(obstacle -> {
            throw new Abort(SparkProblems.cannotHold(spanOf(value), obstacle));
        });
    }

    Abort refuse(Node where, String what, String advice) {
        return new Abort(SparkProblems.cannotRun(spanOf(where), what, advice));
    }

    Abort refuseDataset(Term use) {
        return refuse(use, "This use of a Dataset", "Read it in a query: from, join, in, exists or an aggregate.");
    }

    Abort refuseReduce(Term reduce) {
        return refuse(reduce, "reduce", "Use an aggregate such as sum, min or max.");
    }

    Abort needsOrder(Node where, String what) {
        return new Abort(SparkProblems.needsOrder(spanOf(where), what));
    }

    private Span spanOf(Node node) {
        return originOf(node).orElse(planner.method.text());
    }

    /** Where the first part of it that the user wrote stands. */
    static Origin originOf(Node node) {
        List<Origin> origins = new ArrayList<>();
        Terms.visit(node, part -> origins.add(ownOrigin(part)));
        return origins.stream()
                .filter(origin -> origin.span() != null)
                .findFirst()
                .orElse(Origin.NOWHERE);
    }

    private static Origin ownOrigin(Node node) {
        if (node instanceof Term.Apply apply) {
            return apply.origin();
        } else if (node instanceof Term.Call call) {
            return call.origin();
        } else if (node instanceof Aggregation aggregation) {
            return aggregation.origin();
        } else if (node instanceof Query.Fold fold) {
            return fold.origin();
        } else if (node instanceof Step.Scan scan) {
            return scan.origin();
        } else if (node instanceof Term.Constant constant) {
            return constant.origin();
        }
        return node instanceof Term.Ref ref ? ref.origin() : Origin.NOWHERE;
    }
}
