package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints a plan's expressions in the query's own syntax. */
final class TermPrinter {
    private final PlanPrinter plan;

    /** An aggregation's variable prints as the aggregate, since its name is the compiler's own. */
    private final Map<Variable, String> aggregates = new HashMap<>();

    TermPrinter(PlanPrinter plan) {
        this.plan = plan;
    }

    void name(Variable variable, String aggregate) {
        aggregates.put(variable, aggregate);
    }

    String list(List<Term> terms) {
        return String.join(", ", Terms.each(terms, this::text));
    }

    String text(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.value() instanceof String text
                    ? "'" + text.replaceAll("\\s", " ") + "'"
                    : Objects.toString(constant.value(), "none");
        } else if (term instanceof Term.Ref ref) {
            return aggregates.getOrDefault(ref.variable(), ref.variable().name());
        } else if (term instanceof Term.Field field) {
            return operand(field.target()) + "." + field.name();
        } else if (term instanceof Term.RecordOf record) {
            return "{"
                    + String.join(
                            ", ", Terms.each(record.entries(), entry -> entry.name() + ": " + text(entry.value())))
                    + "}";
        } else if (term instanceof Term.Construct construct) {
            return construct.factory().product() + "(" + list(construct.arguments()) + ")";
        } else if (term instanceof Term.ListOf list) {
            return "[" + list(list.elements()) + "]";
        } else if (term instanceof Load load) {
            return file(load);
        } else if (term instanceof Term.Range range) {
            return "range(" + list(range.children()) + ")";
        } else if (term instanceof Term.Static field) {
            return field.name();
        } else if (term instanceof Term.Call call) {
            return (call.receiver() == null ? "" : operand(call.receiver()) + ".")
                    + call.method().name() + "(" + list(call.arguments()) + ")";
        } else if (term instanceof Term.Apply apply) {
            return apply.operation()
                    .print(Terms.each(apply.arguments(), apply.operation().isOperator() ? this::operand : this::text));
        } else if (term instanceof Term.Test test) {
            return test(test);
        } else if (term instanceof Term.If choice) {
            return "if " + text(choice.condition()) + " then " + text(choice.then()) + " else "
                    + text(choice.otherwise());
        } else if (term instanceof Term.Default choice) {
            return operand(choice.value()) + " ?? " + operand(choice.fallback());
        } else if (term instanceof Reduction.Rest rest) {
            return text(rest.list());
        } else if (term instanceof Lookup lookup) {
            return lookup(lookup);
        } else if (term instanceof Query || term instanceof Term.Let || StreamPrinter.prints(term)) {
            return "(" + String.join("; ", Terms.each(plan.lines(term), String::strip)) + ")";
        }
        return new TablePrinter(plan)
                .text(term)
                .or(() -> new SparkPrinter(plan).text(term))
                .orElseGet(() -> list(term.children()));
    }

    private String file(Load load) {
        String columns = load.columns().isEmpty()
                ? "no columns"
                : "columns " + String.join(", ", Terms.each(load.columns(), Load.Column::name));
        List<String> bounds = Terms.each(
                load.bounds(),
                bound -> bound.column().name() + " " + bound.comparison().symbol() + " " + operand(bound.value()));
        return "the rows in " + text(load.source()) + " (" + columns
                + (bounds.isEmpty() ? "" : "; skipping by " + String.join(" && ", bounds)) + ")";
    }

    private String lookup(Lookup lookup) {
        Probe probe = lookup.probe();
        String search = text(probe.index())
                + (probe.keys().isEmpty() ? "" : " with " + list(probe.keys()))
                + (probe.guard().equals(Term.TRUE) ? "" : " where " + text(probe.guard()));
        if (!probe.bounds().isEmpty()) {
            List<String> bounds =
                    Terms.each(probe.bounds(), bound -> bound.comparison().symbol() + " " + operand(bound.value()));
            name(probe.match(), "count of a range " + String.join(" and ", bounds));
        }
        return "(look up " + text(lookup.result()) + " in " + search + ")";
    }

    private String test(Term.Test test) {
        if (test instanceof Term.Compare compare) {
            return operand(compare.left()) + " " + compare.comparison().symbol() + " " + operand(compare.right());
        } else if (test instanceof Term.Logical logical) {
            return String.join(
                    logical.all() ? " && " : " || ",
                    Terms.each(logical.operands(), part -> part instanceof Term.Logical ? operand(part) : text(part)));
        } else if (test instanceof Term.IsPresent present) {
            return operand(present.operand()) + " != none";
        }
        Term negated = ((Term.Not) test).operand();
        if (negated instanceof Term.Compare compare && compare.comparison().isEquality()) {
            return operand(compare.left()) + " != " + operand(compare.right());
        }
        return negated instanceof Term.IsPresent present
                ? operand(present.operand()) + " == none"
                : "!" + operand(negated);
    }

    String operand(Term term) {
        return isCompound(Terms.bare(term)) ? "(" + text(term) + ")" : text(term);
    }

    private static boolean isCompound(Term term) {
        if (term instanceof Term.Apply apply) {
            return apply.operation().isOperator()
                    || (apply.operation() instanceof Conversion
                            && isCompound(apply.arguments().get(0)));
        }
        return term instanceof Term.Test || term instanceof Term.If || term instanceof Term.Default;
    }
}
