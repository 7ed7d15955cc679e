package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.Windowed;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Presence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives the rows of a list that does not depend on other rows, with its variable bound. */
final class SourcePlanner {
    private final Job job;

    SourcePlanner(Job job) {
        this.job = job;
    }

    Relation scan(Variable variable, Term given) {
        Term list = Terms.bare(given);
        if (list instanceof Term.Ref ref && job.windows.containsKey(ref.variable())) {
            return new WindowPlanner(job).rowsOf(variable, Objects.requireNonNull(job.windows.get(ref.variable())));
        } else if (list instanceof Windowed windowed) {
            return new WindowPlanner(job).rowsOf(variable, windowed.input());
        } else if (!job.isDistributed(list)) {
            return broadcast(variable, list);
        } else if (list instanceof Query.Collect query) {
            return selecting(new StepPlanner(job).run(query.steps()), variable, query.select());
        } else if (list instanceof PerWindow windows) {
            return new WindowPlanner(job).plan(variable, windows);
        } else if (list instanceof Term.If choice) {
            Term condition = job.fromDriver(choice.condition(), "A choice of source");
            return union(
                    variable,
                    List.of(onlyIf(condition, choice.then()), onlyIf(new Term.Not(condition), choice.otherwise())));
        } else if (list instanceof Term.ListOf) {
            String name = job.newName("once");
            Relation one = new Relation(
                    job, name, on(on(job.planner.session(), "range", Term.Constant.of(1)), "toDF", text(name)));
            one.order = List.of(SparkCall.column(name));
            StepPlanner.explode(one, variable, list, "explode");
            return one;
        } else if (Datasets.isDataset(list.type())) {
            return dataset(variable, job.planner.onDriver(list));
        }
        throw job.refuse(
                list,
                "What needs the positions of a Dataset's rows, such as reverse, zip or a window by count,",
                "Use order by, an analytic function or a window by e.at.");
    }

    private static Term onlyIf(Term condition, Term list) {
        Query.Collect rows = Query.Collect.over(list, "row");
        return new Query.Collect(
                Terms.concat(rows.steps(), List.of(new Step.Filter(condition))), rows.select(), rows.origin());
    }

    /** Forgets all else that the rows bind, since the same query may be scanned twice. */
    static Relation selecting(Relation rows, Variable variable, Term select) {
        Term value = Terms.bare(new SubqueryPlanner(rows).joinedIn(select));
        ColumnPlanner planner = new ColumnPlanner(rows.job, new LinkedHashMap<>(rows.columns));
        Map<Object, Col> own = new LinkedHashMap<>();
        Term.Ref row = new Term.Ref(variable);
        if (value instanceof Term.Ref ref && planner.presenceOf(ref).isPresent()) {
            own.put(new Relation.IsThere(variable), planner.presenceOf(ref).orElseThrow());
            rows.columns.forEach((key, column) -> {
                if (key instanceof List<?> path && path.get(0).equals(ref)) {
                    own.put(List.of(row, path.get(1)), column);
                }
            });
        } else {
            own.put(row, rows.stored(variable.name(), planner.value(value)));
        }
        rows.columns.clear();
        rows.columns.putAll(own);
        return rows;
    }

    Relation union(Variable variable, List<Term> lists) {
        String name = job.newName(variable.name());
        Term all = null;
        for (Term list : lists) {
            Variable element = job.newVariable(variable.name(), list.type().element());
            Relation part = scan(element, list);
            if (!part.partition.isEmpty()) {
                throw job.refuse(list, "Joining the lists of a window", "Join them before the window.");
            }
            job.requireEncodable(new Term.Ref(variable));
            Term value = new ColumnPlanner(job, part.columns)
                    .value(new Term.Ref(element))
                    .code();
            Term rows = on(
                    part.rows(),
                    "select",
                    SparkCall.named(runtime("typed", value, new SparkCall.EncoderFor(variable.type())), name));
            all = all == null ? rows : on(all, "union", rows);
        }
        Relation union = new Relation(job, "all", Objects.requireNonNull(all));
        union.bind(variable, Col.named(name, variable.type().canBeNone()));
        return union;
    }

    private Relation dataset(Variable variable, Term dataset) {
        JavaType element = Datasets.elementOf(dataset.type());
        job.requireEncodable(new Term.Ref(variable, Job.originOf(dataset)));
        String prefix = job.newName(variable.name()) + ":";
        Relation rows = new Relation(job, variable.name(), scanOf(dataset, new SparkCall.EncoderOf(element), prefix));
        JavaClass record = element.type().javaClass();
        if (record == null || !record.isRecord()) {
            rows.bind(variable, Col.named(prefix + "value", true));
            return rows;
        }
        rows.columns.put(new Relation.IsThere(variable), new Col(function("lit", Term.TRUE), false, false));
        for (Member component : record.components()) {
            rows.columns.put(
                    List.of(new Term.Ref(variable), component.name()),
                    Col.named(
                            prefix + component.name(), !component.type().name().isPrimitive()));
        }
        return rows;
    }

    private static Term scanOf(Term dataset, Term encoder, String prefix) {
        return SparkCall.rows("scan", List.of(dataset, encoder, text(prefix)));
    }

    /** Only what the query reads of a row leaves the driver, so the row's own class can be any. */
    private Relation broadcast(Variable variable, Term list) {
        Query.Collect elements = Query.Collect.over(list, variable.name());
        Variable element = new Variable(variable.name(), variable.type());
        List<Term> paths = pathsOf(variable);
        Term.RecordOf sent = Term.RecordOf.holding(Terms.each(
                paths, path -> Terms.substitute(path, Map.of(variable, new Term.Ref(element)))));
        paths.forEach(job::requireEncodable);
        Term records = new Query.Collect(
                Terms.concat(elements.steps(), List.of(new Step.Bind(element, elements.select()))),
                sent,
                Origin.NOWHERE);
        Term encoder = new SparkCall.EncoderFor(sent.type());
        Term dataset = SparkCall.rows("broadcast", List.of(job.planner.session(), records, encoder));
        String prefix = job.newName(variable.name()) + ":";
        Relation rows = new Relation(job, variable.name(), scanOf(dataset, encoder, prefix));
        for (int i = 0; i < paths.size(); i++) {
            Col column = Col.named(
                    prefix + Encodable.fieldsOf(sent.type()).get(i).name(),
                    paths.get(i).type().canBeNone());
            if (paths.get(i) instanceof Term.IsPresent) {
                rows.columns.put(
                        new Relation.IsThere(variable),
                        new Col(function("when", column.code(), Term.TRUE), true, false));
            } else {
                rows.columns.put(Terms.identity(paths.get(i)), column);
            }
        }
        return rows;
    }

    private List<Term> pathsOf(Variable variable) {
        Term row = new Term.Ref(variable);
        Map<Object, Term> paths = new LinkedHashMap<>(Map.of("there", new Term.IsPresent(row)));
        List<Term> whole = new ArrayList<>();
        findPaths(job.query, row, paths, whole);
        boolean isOwn = !Terms.any(job.query, node -> node.binds().contains(variable));
        return isOwn || !whole.isEmpty() || job.heldWhole.contains(variable) || Encodable.isLeaf(variable.type())
                ? List.of(row)
                : List.copyOf(paths.values());
    }

    private static void findPaths(Term term, Term row, Map<Object, Term> paths, List<Term> whole) {
        if (term instanceof Term.Field field && Terms.bare(field.target()).equals(row)) {
            paths.putIfAbsent(
                    Terms.identity(field),
                    new Term.Field(
                            row, field.name(), field.member(), field.type().with(Presence.OPTIONAL)));
        } else if (term.equals(row)) {
            whole.add(term);
        } else if (!(term instanceof Term.IsPresent test
                && Terms.bare(test.operand()).equals(row))) {
            term.children().forEach(child -> findPaths(child, row, paths, whole));
        }
    }
}
