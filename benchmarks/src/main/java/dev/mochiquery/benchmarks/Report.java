package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The results of a run, in Markdown. */
final class Report {
    private static final MarkdownTable<Outcome> RACES = new MarkdownTable<>(List.of(
            left("Workload", outcome -> outcome.race().shape().title),
            right("Rows", outcome -> Units.whole(outcome.race().rows())),
            right("Mochi", outcome -> time(outcome.mochi())),
            right("Streams", outcome -> time(outcome.streams())),
            right("Best peer", outcome -> time(outcome.bestPeer())),
            left(
                    "Which",
                    outcome -> Units.ifRun(
                            outcome.bestPeer(), score -> score.contestant().name())),
            right("Tuned", outcome -> time(outcome.bestTuned())),
            right("Streams/Mochi", outcome -> Units.ifRun(outcome.ratio(Outcome::streams), Units::ratio)),
            right("Peer/Mochi", outcome -> Units.ifRun(outcome.ratio(Outcome::bestPeer), Units::ratio)),
            right("Tuned/Mochi", outcome -> Units.ifRun(outcome.ratio(Outcome::bestTuned), Units::ratio)),
            right("Mochi bytes", outcome -> bytes(outcome.mochi())),
            right("Streams bytes", outcome -> bytes(outcome.streams()))));

    /** A row is all the outcomes of one size. */
    private static final MarkdownTable<List<Outcome>> MEANS = new MarkdownTable<>(List.of(
            right("Size", outcomes -> outcomes.get(0).race().size().label),
            left("Over", Report::coverage),
            right("Streams/Mochi", outcomes -> mean(outcomes, Outcome::streams)),
            right("Peer/Mochi", outcomes -> mean(outcomes, Outcome::bestPeer)),
            right("Tuned/Mochi", outcomes -> mean(outcomes, Outcome::bestTuned))));

    private static final MarkdownTable<Outcome> PARALLEL = new MarkdownTable<>(List.of(
            left("Workload", outcome -> outcome.race().shape().title),
            right("Rows", outcome -> Units.whole(outcome.race().rows())),
            right("Serial", outcome -> time(outcome.mochi())),
            right("@parallel", outcome -> time(outcome.of(Contestant.MOCHI_PARALLEL))),
            right("parallelStream", outcome -> time(outcome.of(Contestant.STREAMS_PARALLEL))),
            right("Serial/@parallel", outcome -> speedUp(outcome, Contestant.MOCHI)),
            right("parallelStream/@parallel", outcome -> speedUp(outcome, Contestant.STREAMS_PARALLEL))));

    private Report() {}

    static String of(List<Outcome> outcomes) {
        Map<Size, List<Outcome>> bySize =
                outcomes.stream().collect(groupingBy(outcome -> outcome.race().size(), TreeMap::new, toList()));
        StringBuilder text = new StringBuilder(
                "Times and bytes allocated are for one call. A ratio above 1 means that Mochi is faster.\n");
        if (!outcomes.stream().allMatch(Outcome::ranEveryPeer)) {
            text.append("Some peers were left out, so the best peer is only the best of those that ran.\n");
        }
        bySize.forEach((size, ofSize) -> text.append("\n### Size " + size.label + "\n\n" + RACES.render(ofSize)));
        text.append("\n### Geometric means\n\nA workload counts once, as the geometric mean of its shapes.\n\n");
        text.append(MEANS.render(List.copyOf(bySize.values())));
        List<Outcome> parallel = outcomes.stream()
                .filter(outcome -> outcome.race().contestants().stream()
                        .anyMatch(contestant -> contestant.isParallel() && !contestant.readsTables()))
                .toList();
        return text
                + (parallel.isEmpty() ? "" : "\n### On all cores\n\n" + PARALLEL.render(parallel))
                + TableReport.of(bySize.values());
    }

    /** How many times as long the rival takes as the query with {@code @parallel}. */
    private static String speedUp(Outcome outcome, Contestant rival) {
        return Units.ifRun(Outcome.ratio(outcome.of(rival), outcome.of(Contestant.MOCHI_PARALLEL)), Units::ratio);
    }

    static String coverage(List<Outcome> outcomes) {
        String workloads = outcomes.stream()
                .map(outcome -> outcome.race().shape().workload)
                .distinct()
                .collect(joining(" "));
        return workloads + " (" + outcomes.size() + " of " + Shape.values().length + " shapes)";
    }

    private static String mean(List<Outcome> outcomes, Function<Outcome, Optional<Score>> rival) {
        return Units.ifRun(GeometricMean.overWorkloads(outcomes, rival), Units::ratio);
    }

    static String time(Optional<Score> score) {
        return Units.ifRun(score.map(Score::nanos), Units::time);
    }

    private static String bytes(Optional<Score> score) {
        return Units.ifRun(score.map(Score::bytes), Units::whole);
    }
}
