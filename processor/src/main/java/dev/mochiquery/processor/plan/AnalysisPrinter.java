package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.Locale;

/** Prints a step of analytic functions. */
final class AnalysisPrinter {
    private final PlanPrinter printer;

    AnalysisPrinter(PlanPrinter printer) {
        this.printer = printer;
    }

    String print(Analysis analysis) {
        String partition = analysis.partition().isEmpty() ? "" : "partition by " + printer.list(analysis.partition());
        String order = analysis.order().keys().isEmpty() ? "" : " sort by " + printer.keys(analysis.order());
        return "over (" + (partition + order).strip() + ") compute "
                + String.join(", ", Terms.each(analysis.functions(), this::function));
    }

    private String function(Analytic function) {
        if (function instanceof Analytic.Framed framed) {
            return printer.aggregations(List.of(framed.aggregation())) + frame(framed.frame());
        }
        return function.variable().name() + "(" + printer.list(function.children()) + ")";
    }

    private String frame(Frame frame) {
        return frame.equals(Frame.WHOLE_PARTITION) ? "" : " from " + bound(frame.start()) + " to " + bound(frame.end());
    }

    private String bound(Frame.Bound bound) {
        return (bound.rows() == null ? "" : printer.text(bound.rows()) + " ")
                + bound.reach().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
