package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Save;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Slots;
import java.util.ArrayList;
import java.util.List;

/** Prints a plan, a step a line. */
public final class PlanPrinter {
    private static final int MAX_LINE_LENGTH = 160;
    static final String INDENT = "    ";

    private final TermPrinter terms = new TermPrinter(this);

    private PlanPrinter() {}

    public static List<String> print(Term body) {
        return new PlanPrinter()
                .lines(body).stream()
                        .map(line ->
                                line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH - 3) + "..." : line)
                        .toList();
    }

    List<String> lines(Term given) {
        Term term = Terms.bare(given);
        if (StreamPrinter.prints(term)) {
            return new StreamPrinter(this).lines(term);
        }
        List<String> lines = new ArrayList<>();
        if (term instanceof Solve solve) {
            return new DatalogPrinter(this, solve).lines();
        } else if (term instanceof Term.Let let && let.value() instanceof Solve.Tables) {
            return lines(let.body());
        } else if (term instanceof Term.Let let) {
            String when = let.lazy() ? ", when first needed" : "";
            if (let.value() instanceof Reduction reduction) {
                lines.add("reduce the inputs, where that pays:");
                links(reduction).forEach(line -> lines.add(INDENT + line));
            } else if (let.value() instanceof Query || StreamPrinter.prints(let.value())) {
                lines.add((let.value() instanceof Index ? "index " : "let ") + let.variable() + when + ":");
                lines(let.value()).forEach(line -> lines.add(INDENT + line));
            } else {
                lines.add("let " + let.variable() + " = " + text(let.value()));
            }
            lines.addAll(lines(let.body()));
        } else if (term instanceof Save save) {
            lines.addAll(lines(save.list()));
            lines.add("save to " + text(save.target()));
        } else if (term instanceof Query query) {
            List<Step> steps = query.steps();
            for (int at = 0; at < steps.size(); at++) {
                if (steps.get(at) instanceof Step.Scan scan
                        && (scan.list() instanceof PerWindow || Solve.isList(scan.list()))) {
                    lines.addAll(lines(scan.list()));
                    lines.add("scan those as " + scan.variable());
                } else {
                    lines.add(indentAfter(steps.subList(0, at)) + step(steps.get(at)));
                }
            }
            int first = lines.size();
            lines.addAll(ending(query));
            if (first < lines.size()) {
                lines.set(first, indentAfter(steps) + lines.get(first));
            }
        } else {
            lines.add("select " + text(term));
        }
        return lines;
    }

    private static String indentAfter(List<Step> steps) {
        return Split.isOpenAfter(steps) ? INDENT : "";
    }

    private List<String> ending(Query query) {
        if (query instanceof Query.Fold fold) {
            String accumulate = "accumulate " + aggregations(fold.aggregations());
            return fold.result() instanceof Term.Ref
                    ? List.of(accumulate)
                    : List.of(accumulate, "select " + text(fold.result()));
        }
        if (query instanceof Query.Reduce reduce) {
            return List.of("reduce " + reduce.total() + " from " + text(reduce.start()) + " by " + text(reduce.next()));
        }
        if (query instanceof Index index) {
            return layout(index);
        }
        if (!(query instanceof Query.Collect)) {
            return List.of();
        }
        return List.of("select " + list(query.perRow()));
    }

    private List<String> layout(Index index) {
        List<String> parts = new ArrayList<>();
        boolean merges = index.layout() instanceof IndexLayout.Chains chains && chains.merges();
        if (!index.keys().isEmpty()) {
            parts.add((merges ? "sorted by " : "hash by ") + list(Terms.each(index.keys(), Index.Key::value)));
        }
        if (index.layout() instanceof IndexLayout.Chains chains && chains.uniqueIn() != null) {
            parts.add("unique");
        } else if (index.layout() instanceof IndexLayout.OfColumn of
                && of.column().isIndexed()) {
            parts.add("kept with the table");
        } else if (index.layout() instanceof IndexLayout.Ranges ranges) {
            parts.add("sorted index by "
                    + String.join(
                            " and ",
                            Terms.each(
                                    ranges.columns(),
                                    column -> text(column.value()) + (column.descending() ? " desc" : "")))
                    + (ranges.order().isBackwards() ? ", read backwards" : ""));
        } else if (index.layout() instanceof IndexLayout.Totals totals) {
            parts.add(
                    totals.aggregations().isEmpty()
                            ? "keys only"
                            : "accumulating " + aggregations(totals.aggregations()));
        }
        String line =
                String.join(", ", parts) + (index.admits().equals(Term.TRUE) ? "" : " where " + text(index.admits()));
        return line.isEmpty() ? List.of() : List.of(line.strip());
    }

    private List<String> links(Reduction reduction) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < reduction.inputs().size(); i++) {
            int input = i;
            List<String> tests = new ArrayList<>();
            reduction.links().stream()
                    .filter(link -> link.to().input() == input)
                    .forEach(link -> tests.add(
                            text(reduction.termOf(link.to())) + " in " + text(reduction.termOf(link.from()))));
            Terms.conjuncts(reduction.input(i).filter())
                    .forEach(part -> tests.add(part instanceof Term.Logical ? terms.operand(part) : text(part)));
            if (!tests.isEmpty()) {
                Term list = reduction.input(i).scan().list();
                lines.add(text(list instanceof RowNumbers numbers ? numbers.rows() : list) + " to "
                        + String.join(" && ", tests));
            }
        }
        return lines;
    }

    private String step(Step step) {
        if (step instanceof Step.Scan scan) {
            return (scan.list() instanceof Events ? "take each event" : "scan " + text(scan.list())) + " as "
                    + scan.variable();
        } else if (step instanceof Step.Filter filter) {
            return "where " + text(filter.condition());
        } else if (step instanceof Step.Bind bind) {
            return "let " + bind.variable() + " = " + text(bind.value());
        } else if (step instanceof Probe probe) {
            return probe(probe);
        } else if (step instanceof Step.Group group) {
            List<Term> values = Terms.each(group.keys(), Step.Bind::value);
            String keys = "group by " + list(values)
                    + (group.determinant() == null || Slots.of(values).isPresent()
                            ? TablePrinter.onCodes(Slots.of(values))
                            : " (once for each indexed row)");
            return group.aggregations().isEmpty()
                    ? keys
                    : keys + ", accumulating " + aggregations(group.aggregations());
        } else if (step instanceof Step.Sort sort) {
            return "sort by " + keys(sort);
        } else if (step instanceof Analysis analysis) {
            return new AnalysisPrinter(this).print(analysis);
        } else if (step instanceof Running running) {
            return step(running.analysis()) + ", as the rows pass";
        } else if (step instanceof TopK top) {
            return "top-k by " + keys(top.sort()) + ", " + step(top.page());
        } else if (step instanceof Step.Page page) {
            return ((page.offset() == null ? "" : "offset " + text(page.offset()) + " ")
                            + (page.limit() == null ? "" : "limit " + text(page.limit())))
                    .strip();
        }
        if (step instanceof Step.Zip zip) {
            return "zip with " + text(zip.list()) + " as " + zip.variable();
        } else if (step instanceof Step.SetFilter set) {
            return (set.keepsCommon() ? "intersect " : "except ") + (set.all() ? "all " : "") + text(set.other())
                    + " by " + text(set.key());
        } else if (step instanceof Step.Changes changes) {
            return "distinct until changed by " + text(changes.key());
        } else if (step instanceof Numbering numbering) {
            return "number the rows as " + numbering.variable();
        } else if (step instanceof Split) {
            return "in parallel:";
        } else if (step instanceof Gather gather) {
            return gather.key() != null
                    ? "distinct by " + text(gather.key())
                    : gather.wanted() == null ? "gather the rows" : "gather the first rows";
        } else if (step instanceof CheckSorted check) {
            return "check that " + check.parameter() + " is sorted by "
                    + list(check.key().children());
        }
        Term key = ((Step.Distinct) step).key();
        return "distinct by " + text(key) + TablePrinter.onCodes(Slots.of(List.of(key)));
    }

    private String probe(Probe probe) {
        String kind =
                probe.kind() == Step.JoinKind.INNER ? "" : probe.kind() == Step.JoinKind.LEFT ? "left " : "outer ";
        String method =
                kind + (probe.keys().isEmpty() && probe.bounds().isEmpty() ? "nested loop" : probe.method()) + " join ";
        List<Term> conditions = Terms.concat(Terms.conjuncts(probe.guard()), Terms.conjuncts(probe.residual()));
        return method
                + text(probe.index())
                + (probe.keys().isEmpty() ? "" : " with " + list(probe.keys()))
                + TablePrinter.onCodes(Slots.ofJoin(probe.keys()))
                + (conditions.isEmpty() ? "" : " where " + text(Terms.all(conditions)));
    }

    String keys(Step.Sort sort) {
        return String.join(
                ", ",
                Terms.each(
                        sort.keys(),
                        key -> text(key.value())
                                + direction(key.descending())
                                + (key.nonesFirst() ? " nulls first" : "")));
    }

    private String direction(Term descending) {
        return descending.equals(Term.FALSE)
                ? ""
                : descending.equals(Term.TRUE) ? " desc" : " desc if " + text(descending);
    }

    String aggregations(List<Aggregation> aggregations) {
        return String.join(", ", Terms.each(aggregations, each -> {
            String steps = String.join("", Terms.each(each.steps(), step -> " " + step(step)));
            String text = each.aggregate().label() + "("
                    + (each.arguments().equals(List.of(Term.TRUE)) ? "rows" : list(each.arguments())) + steps + ")";
            terms.name(each.variable(), text);
            return text;
        }));
    }

    String list(List<Term> parts) {
        return terms.list(parts);
    }

    String text(Term term) {
        return terms.text(term);
    }
}
