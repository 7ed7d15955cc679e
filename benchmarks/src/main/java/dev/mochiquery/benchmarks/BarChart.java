package dev.mochiquery.benchmarks;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/**
 * Groups of horizontal bars on a log scale, as SVG. An image cannot see the page's theme, so there is no background,
 * and every colour is a middle tone that shows on white and on black.
 */
record BarChart(String title, String unit, List<Group> groups) {
    record Group(String label, List<Bar> bars) {}

    /** The value must be above zero. The label stands at the end of the bar, so that no legend is needed. */
    record Bar(double value, String colour, String label) {}

    private static final String INK = "#757d87";
    private static final int WIDTH = 920;
    private static final int PLOT_LEFT = 200;
    private static final int PLOT_WIDTH = 500;
    private static final int PLOT_TOP = 40;
    private static final int BAR_HEIGHT = 13;
    private static final int BAR_PITCH = 16;
    private static final int GROUP_GAP = 14;
    private static final int PADDING = 8;
    private static final int AXIS_HEIGHT = 28;

    /** Runs between two powers of ten. */
    private record Axis(int firstPower, int lastPower) {
        double x(double value) {
            return PLOT_LEFT + PLOT_WIDTH * (Math.log10(value) - firstPower) / (lastPower - firstPower);
        }
    }

    String svg() {
        Axis axis = axis();
        StringBuilder body = new StringBuilder();
        int y = PLOT_TOP;
        for (Group group : groups) {
            body.append(text(PLOT_LEFT - PADDING, y + group.bars().size() * BAR_PITCH / 2.0, "end", group.label()));
            for (Bar bar : group.bars()) {
                body.append(bar(bar, axis, y));
                y += BAR_PITCH;
            }
            y += GROUP_GAP;
        }
        return format(
                        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'",
                        WIDTH, y + AXIS_HEIGHT)
                + format(" font-family='sans-serif' font-size='13' fill='%s'>\n", INK)
                + format("<title>%s</title>\n", escape(title))
                + text(WIDTH / 2.0, PLOT_TOP / 2.0 - PADDING / 2.0, "middle", title)
                + grid(axis, y - PADDING)
                + body
                + "</svg>\n";
    }

    /** Starts below the least value, so that every bar has a length. */
    private Axis axis() {
        DoubleSummaryStatistics powers = groups.stream()
                .flatMap(group -> group.bars().stream())
                .mapToDouble(bar -> Math.log10(bar.value()))
                .summaryStatistics();
        return new Axis((int) Math.ceil(powers.getMin()) - 1, (int) Math.ceil(powers.getMax()));
    }

    private String grid(Axis axis, int bottom) {
        StringBuilder grid = new StringBuilder();
        for (int power = axis.firstPower(); power <= axis.lastPower(); power++) {
            double value = Math.pow(10, power);
            grid.append(format(
                    "<path d='M%.1f %dV%d' stroke='%s' stroke-opacity='0.3'/>\n",
                    axis.x(value), PLOT_TOP - PADDING, bottom, INK));
            grid.append(text(
                    axis.x(value),
                    bottom + AXIS_HEIGHT / 2.0,
                    "middle",
                    format("%,." + Math.max(0, -power) + "f %s", value, unit)));
        }
        return grid.toString();
    }

    private static String bar(Bar bar, Axis axis, int top) {
        double end = axis.x(bar.value());
        return format(
                        "<rect x='%d' y='%d' width='%.1f' height='%d' fill='%s'/>\n",
                        PLOT_LEFT, top, end - PLOT_LEFT, BAR_HEIGHT, bar.colour())
                + text(end + PADDING, top + BAR_HEIGHT / 2.0, "start", bar.label());
    }

    private static String text(double x, double middle, String anchor, String text) {
        return format(
                "<text x='%.1f' y='%.1f' dy='0.35em' text-anchor='%s'>%s</text>\n", x, middle, anchor, escape(text));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, and not a dependency.
    private static String format(String template, Object... values) {
        return String.format(Locale.US, template, values);
    }
}
