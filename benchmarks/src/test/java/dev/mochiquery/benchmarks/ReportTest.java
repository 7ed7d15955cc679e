package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void bestPeerIsNeitherMochiNorTuned() {
        Outcome outcome = outcome(
                Shape.W2_DENSE,
                Map.of(
                        "mochi",
                        10,
                        "streams",
                        80,
                        "hand",
                        40,
                        "streamsUnique",
                        30,
                        "tunedFused",
                        8,
                        "tunedChunked",
                        5));

        assertThat(outcome.ratio(Outcome::streams)).hasValue(8.0);
        assertThat(outcome.ratio(Outcome::bestPeer)).hasValue(3.0);
        assertThat(outcome.ratio(Outcome::bestTuned)).hasValue(0.5);
    }

    @Test
    void parallelContestantsAreNoPeersAndHaveATableOfTheirOwn() {
        Outcome outcome =
                outcome(Shape.W1_SUM, Map.of("mochi", 10, "streams", 40, "mochiParallel", 5, "streamsParallel", 20));

        assertThat(outcome.bestPeer().map(Score::contestant)).hasValue(Contestant.STREAMS);
        assertThat(Report.of(List.of(outcome)).replaceAll(" +", " "))
                .contains("| 10.0 ns | 5.00 ns | 20.0 ns | 2.00x | 4.00x |");
    }

    @Test
    void tablesAreNoPeersAndHaveAMeanForEachKindOfResult() {
        Outcome sum = outcome(Shape.W1_SUM, Map.of("hand", 40, "mochiTable", 10, "mochiTableParallel", 5));
        Outcome sort = outcome(
                Shape.W5_SORT, Map.of("hand", 64, "mochiTable", 64, "mochiTableParallel", 32, "mochiTableToTable", 4));

        assertThat(Report.of(List.of(sum, sort)).replaceAll(" +", " "))
                .contains("| 1M | W1 W5 (2 of 11 shapes) | 2.00x | 8.00x | 2.00x | - |");
    }

    @Test
    void streamsCanBeTheBestPeer() {
        Outcome outcome = outcome(Shape.W1_SUM, Map.of("mochi", 10, "streams", 20, "hand", 30));

        assertThat(outcome.bestPeer().map(Score::contestant)).hasValue(Contestant.STREAMS);
    }

    @Test
    void workloadWithSeveralShapesCountsOnce() {
        List<Outcome> outcomes = List.of(
                outcome(Shape.W1_SUM, Map.of("mochi", 1, "streams", 2)),
                outcome(Shape.W3_STRING, Map.of("mochi", 1, "streams", 4)),
                outcome(Shape.W3_LONG, Map.of("mochi", 1, "streams", 16)));

        assertThat(GeometricMean.overWorkloads(outcomes, Outcome::streams).orElseThrow())
                .isWithin(1e-9)
                .of(4);
    }

    @Test
    void noMeanWhenOneRaceLacksTheRatio() {
        List<Outcome> outcomes = List.of(
                outcome(Shape.W1_SUM, Map.of("mochi", 1)), outcome(Shape.W5_SORT, Map.of("mochi", 1, "fastutil", 4)));

        assertThat(GeometricMean.overWorkloads(outcomes, Outcome::bestPeer)).isEmpty();
    }

    @Test
    void partialRunSaysWhatIsMissing() {
        String report = Report.of(List.of(outcome(Shape.W2_EQUAL_DENSE, Map.of("mochi", 1_500, "streams", 3_000_000))))
                .replaceAll(" +", " ");

        assertThat(report).contains("Some peers were left out");
        assertThat(report)
                .contains("| 100,000 | 1.50 us | 3.00 ms | 3.00 ms | streams | - | 2,000x | 2,000x | - | 64 | 64 |");
        assertThat(report).contains("| 1M | W2 (1 of 11 shapes) | 2,000x | 2,000x | - |");
    }

    @Test
    void runWithoutMochiHasTimesButNoRatios() {
        String report =
                Report.of(List.of(outcome(Shape.W1_SUM, Map.of("hand", 25)))).replaceAll(" +", " ");

        assertThat(report).contains("| - | - | 25.0 ns | hand | - | - | - | - | - | - |");
    }

    private static Outcome outcome(Shape shape, Map<String, Integer> nanos) {
        List<Score> scores = nanos.entrySet().stream()
                .map(entry -> new Score(new Contestant(entry.getKey()), entry.getValue(), 64))
                .toList();
        return new Outcome(
                new Race(
                        shape,
                        Size.MILLION,
                        scores.stream().map(Score::contestant).toList()),
                scores);
    }
}
