package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.SparkProblems;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Save;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Datasets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Replaces each query that reads a {@code Dataset} with calls of Spark. What is left runs on the driver. */
public final class SparkPlanner {
    final CheckedQuery method;

    /** Plans code that runs in one JVM. */
    private final UnaryOperator<CheckedQuery> local;

    /** The keys of each {@code distinct} after which nothing else of its rows is read. */
    private final Set<Object> wholeRowKeys = new HashSet<>();

    public SparkPlanner(CheckedQuery method, UnaryOperator<CheckedQuery> local) {
        this.method = method;
        this.local = local;
    }

    public static boolean readsDataset(Node node) {
        return Terms.any(node, part -> part instanceof Term term && Datasets.isDataset(term.type()));
    }

    /** The body's aggregates are fused already. */
    public Term plan(Term body) {
        if (method.parameters().stream()
                .anyMatch(each -> Datasets.isDataset(each.type()) && each.type().isOptional())) {
            throw new Abort(SparkProblems.cannotRun(method.text(), "A Dataset that can be null", "Pass an empty one."));
        }
        Term plain = Terms.rewrite(withoutLets(body, false), term -> startingWithScan(surelyPresent(term)));
        Terms.visit(plain, node -> {
            if (node instanceof Query query) {
                noteDistinctRows(query);
            }
        });
        return onDriver(plain);
    }

    /** Spark has no variables, so a name for a Dataset's query stands for that query wherever it is read. */
    private static Term withoutLets(Term term, boolean isInJob) {
        if (term instanceof Term.Let let
                && (readsDataset(let.value())
                        || (isInJob && (readsDataset(let.body()) || PureCalls.areAllIn(let.value()))))) {
            return withoutLets(Terms.substitute(let.body(), Map.of(let.variable(), let.value())), isInJob);
        }
        boolean startsJob = (term instanceof Query || term instanceof PerWindow) && readsDataset(term);
        return term.map(part -> withoutLets(part, isInJob || startsJob));
    }

    /** A list is tested for none before it is converted, but a Dataset is always there. */
    private static Term surelyPresent(Term term) {
        return term instanceof Term.If choice
                        && choice.condition() instanceof Term.IsPresent test
                        && Datasets.isDataset(test.operand().type())
                ? choice.then()
                : term;
    }

    /** A group join's list starts with a join to no rows. */
    private static Term startingWithScan(Term term) {
        if (term instanceof Query query && query.steps().get(0) instanceof Step.Join join) {
            List<Step> first = Terms.concat(join.right().steps(), List.of(new Step.Filter(join.on())));
            return query.withSteps(
                    Terms.concat(first, query.steps().subList(1, query.steps().size())));
        }
        return term;
    }

    private void noteDistinctRows(Query query) {
        for (int at = 0; at < query.steps().size(); at++) {
            if (query.steps().get(at) instanceof Step.Distinct distinct) {
                Set<Object> parts = new HashSet<>();
                addParts(distinct.key(), parts);
                List<Variable> earlier = Terms.boundBy(query.steps().subList(0, at));
                List<Node> later =
                        Terms.concat(query.steps().subList(at + 1, query.steps().size()), query.perRow());
                if (later.stream().noneMatch(node -> readsMore(node, earlier, parts))) {
                    wholeRowKeys.add(Terms.freeIn(List.of(distinct)));
                }
            }
        }
    }

    private static void addParts(Term key, Set<Object> parts) {
        parts.add(Terms.identity(key));
        if (Terms.bare(key) instanceof Term.RecordOf record) {
            record.children().forEach(part -> addParts(part, parts));
        }
    }

    private static boolean readsMore(Node node, List<Variable> variables, Set<Object> parts) {
        if (node instanceof Term term && parts.contains(Terms.identity(term))) {
            return false;
        }
        return node instanceof Term.Ref ref
                ? variables.contains(ref.variable())
                : node.children().stream().anyMatch(child -> readsMore(child, variables, parts));
    }

    boolean isOfWholeRows(Step.Distinct distinct) {
        return wholeRowKeys.contains(Terms.freeIn(List.of(distinct)));
    }

    /** The variables that can be read after these steps. */
    static List<Variable> visibleAfter(List<Step> steps) {
        List<Variable> visible = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.Group) {
                visible.clear();
            }
            visible.addAll(
                    step instanceof Step.Join join ? visibleAfter(join.right().steps()) : step.binds());
        }
        return visible;
    }

    Term session() {
        Variable source = method.parameters().stream()
                .filter(parameter -> Datasets.isDataset(parameter.type()))
                .findFirst()
                .orElseThrow(() -> new Abort(SparkProblems.noDataset(method.text())));
        return SparkCall.on(new Term.Ref(source), "sparkSession");
    }

    CheckedQuery planLocally(List<Variable> parameters, Term body) {
        return local.apply(new CheckedQuery(parameters, List.of(), Map.of(), null, method.text(), body));
    }

    Term onDriver(Term term) {
        if (!readsDataset(term)) {
            return term;
        } else if (!Datasets.isDataset(term.type())
                && SubqueryPlanner.onlyWrapsValues(term, SparkPlanner::readsDataset)) {
            return term.map(this::onDriver);
        } else if (term instanceof Query || term instanceof PerWindow) {
            Job job = new Job(this, term);
            return job.around(new ResultPlanner(job).plan(term));
        }
        requireUsableOnDriver(term);
        return term.map(this::onDriver);
    }

    private void requireUsableOnDriver(Term term) {
        String collectFirst = "Collect the rows with one query, and pass them to another.";
        if (term instanceof Save) {
            throw refuse(term, "save", "Return the Dataset, and call its write().");
        } else if (term instanceof Ask) {
            throw refuse(term, "Datalog", collectFirst);
        } else if (term instanceof StreamCall || needsWholeDataset(term)) {
            throw refuse(term, "This function of a whole list", collectFirst);
        } else if (!passesOnDataset(term)
                && term.children().stream().anyMatch(part -> Datasets.isDataset(part.type()))) {
            throw new Job(this, term).refuseDataset(term);
        }
    }

    private Abort refuse(Term term, String what, String advice) {
        return new Job(this, term).refuse(term, what, advice);
    }

    private static boolean needsWholeDataset(Term term) {
        return term instanceof Term.Apply apply
                && apply.operation() instanceof ListOperation
                && readsDataset(apply.arguments().get(0));
    }

    /** Whether it treats a Dataset as any Java object, and does not read its rows. */
    private static boolean passesOnDataset(Term term) {
        return term instanceof Term.Call
                || term instanceof Term.If
                || term instanceof Term.Let
                || term instanceof Term.Construct
                || term instanceof Term.RecordOf
                || term instanceof Term.Retype
                || term instanceof Term.Require
                || term instanceof Term.IsPresent
                || term instanceof Term.Default;
    }
}
