package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.WindowInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the parts of a plan that put streams and windows together, sources first. */
final class StreamPrinter {
    private final PlanPrinter plans;

    StreamPrinter(PlanPrinter plans) {
        this.plans = plans;
    }

    static boolean prints(Term term) {
        return term instanceof Run
                || term instanceof Collected
                || term instanceof PerWindow
                || term instanceof StreamCall;
    }

    List<String> lines(Term term) {
        List<String> lines = new ArrayList<>();
        if (term instanceof Run run) {
            lines.addAll(run.source() == null ? List.of() : source(run.source()));
            Step.Parallel parallel = run.parallel();
            if (parallel != null) {
                String heading = plans.text(parallel.width()) + " events at a time"
                        + (parallel.isOrdered() ? "" : ", unordered");
                lines.addAll(under(heading, plans.lines(run.query())));
            } else if (!run.passesOn()) {
                lines.addAll(under("in one operator", plans.lines(run.query())));
            }
        } else if (term instanceof Collected collected) {
            lines.addAll(under("wait for " + collected.list(), source(collected.stream())));
            lines.addAll(source(collected.rest()));
        } else if (term instanceof PerWindow windows) {
            for (WindowInput input : windows.inputs()) {
                lines.addAll(source(input.list()));
                lines.add(window(input));
            }
            lines.addAll(under("for each window", plans.lines(windows.query())));
        } else {
            lines.addAll(call((StreamCall) term));
        }
        return lines;
    }

    private List<String> source(Term stream) {
        return stream instanceof Term.Ref ref ? List.of("subscribe to " + ref.variable()) : plans.lines(stream);
    }

    private List<String> call(StreamCall call) {
        if (call.combinator() == StreamCall.Combinator.FROM || call.combinator() == StreamCall.Combinator.SHARED) {
            return List.of("subscribe to " + plans.list(call.arguments()));
        }
        List<String> lines = new ArrayList<>();
        String name = call.combinator().label();
        for (Term argument : call.arguments()) {
            if (argument.type().isList()) {
                lines.addAll(under(lines.isEmpty() ? name : "and", source(argument)));
            } else {
                lines.add("by " + plans.text(argument));
            }
        }
        return lines;
    }

    private String window(WindowInput input) {
        return "window " + plans.text(input.size()) + option("every", input.every()) + option("by", input.time())
                + option("late", input.late()) + option("else", input.lateHandler()) + option("idle", input.idle());
    }

    private String option(String word, @Nullable Term value) {
        return value == null ? "" : " " + word + " " + plans.text(value);
    }

    private static List<String> under(String heading, List<String> lines) {
        return Terms.concat(List.of(heading + ":"), Terms.each(lines, line -> PlanPrinter.INDENT + line));
    }
}
