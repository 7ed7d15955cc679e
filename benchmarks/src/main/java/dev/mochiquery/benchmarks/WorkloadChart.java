package dev.mochiquery.benchmarks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws Mochi, the best peer and Streams for each shape that ran on a million rows. */
final class WorkloadChart {
    private static final String BLUE = "#2f81f7";
    private static final String AMBER = "#c2801a";
    private static final String GREY = "#8b949e";

    private WorkloadChart() {}

    static boolean shows(Race race) {
        return race.rows() == Size.MILLION.rows;
    }

    static String svg(List<Outcome> outcomes) {
        List<BarChart.Group> groups = outcomes.stream()
                .filter(outcome -> shows(outcome.race()))
                .map(WorkloadChart::group)
                .toList();
        return new BarChart("Time for a million rows, on a log scale. Shorter is faster.", "ms", groups).svg();
    }

    private static BarChart.Group group(Outcome outcome) {
        Stream<Optional<BarChart.Bar>> bars = Stream.of(
                outcome.mochi().map(score -> bar(score, BLUE, "Mochi Query")),
                outcome.bestPeer()
                        .map(score -> bar(
                                score, AMBER, "best peer (" + score.contestant().name() + ")")),
                outcome.streams().map(score -> bar(score, GREY, "Streams")));
        return new BarChart.Group(
                outcome.race().shape().title, bars.flatMap(Optional::stream).toList());
    }

    private static BarChart.Bar bar(Score score, String colour, String name) {
        return new BarChart.Bar(score.nanos() / 1e6, colour, Units.time(score.nanos()) + " " + name);
    }
}
