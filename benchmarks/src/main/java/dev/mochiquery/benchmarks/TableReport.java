package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.Contestant.TABLE;
import static dev.mochiquery.benchmarks.Contestant.TABLE_TO_TABLE;
import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The part of the report that sets queries on columnar tables beside the best peer on lists. */
final class TableReport {
    private record Ratio(String title, Function<Outcome, Optional<Double>> value) {}

    private static final List<Ratio> RATIOS = List.of(
            new Ratio("Peer/to list", outcome -> overPeer(outcome, TABLE)),
            new Ratio("Peer/to table", outcome -> overPeer(outcome, toTable(outcome))),
            new Ratio("To list/@parallel", outcome -> speedUp(outcome, TABLE)),
            new Ratio("To table/@parallel", outcome -> speedUp(outcome, toTable(outcome))));

    private TableReport() {}

    /** Takes the outcomes of each size. Empty if nothing ran on tables. */
    static String of(Collection<List<Outcome>> bySize) {
        List<Outcome> all = bySize.stream().flatMap(List::stream).toList();
        if (all.stream()
                .flatMap(outcome -> outcome.race().contestants().stream())
                .noneMatch(Contestant::readsTables)) {
            return "";
        }
        return "\n### On tables\n\nThe peers read lists. Only W2 and W5 return a table: the others count with their list.\n\n"
                + races().render(all) + "\nGeometric means, weighted as above:\n\n"
                + means().render(List.copyOf(bySize));
    }

    private static MarkdownTable<Outcome> races() {
        List<MarkdownTable.Column<Outcome>> columns = new ArrayList<>(List.of(
                left("Workload", outcome -> outcome.race().shape().title),
                right("Rows", outcome -> Units.whole(outcome.race().rows())),
                right("Best peer", outcome -> Report.time(outcome.bestPeer())),
                time("To list", TABLE),
                time("@parallel", TABLE.inParallel()),
                time("To table", TABLE_TO_TABLE),
                time("@parallel", TABLE_TO_TABLE.inParallel())));
        for (Ratio ratio : RATIOS) {
            columns.add(
                    right(ratio.title(), outcome -> Units.ifRun(ratio.value().apply(outcome), Units::ratio)));
        }
        return new MarkdownTable<>(columns);
    }

    private static MarkdownTable<List<Outcome>> means() {
        List<MarkdownTable.Column<List<Outcome>>> columns = new ArrayList<>();
        columns.add(right("Size", outcomes -> outcomes.get(0).race().size().label));
        columns.add(left("Over", Report::coverage));
        for (Ratio ratio : RATIOS) {
            columns.add(right(
                    ratio.title(),
                    outcomes -> Units.ifRun(GeometricMean.ofRatios(outcomes, ratio.value()), Units::ratio)));
        }
        return new MarkdownTable<>(columns);
    }

    private static MarkdownTable.Column<Outcome> time(String heading, Contestant contestant) {
        return right(heading, outcome -> Report.time(outcome.of(contestant)));
    }

    /** Goes by the shape and not by what ran, so that a contestant that was left out leaves a gap. */
    private static Contestant toTable(Outcome outcome) {
        return outcome.race().shape().contestants().contains(TABLE_TO_TABLE) ? TABLE_TO_TABLE : TABLE;
    }

    private static Optional<Double> overPeer(Outcome outcome, Contestant ours) {
        return Outcome.ratio(outcome.bestPeer(), outcome.of(ours));
    }

    private static Optional<Double> speedUp(Outcome outcome, Contestant serial) {
        return Outcome.ratio(outcome.of(serial), outcome.of(serial.inParallel()));
    }
}
