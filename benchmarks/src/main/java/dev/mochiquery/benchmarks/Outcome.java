package dev.mochiquery.benchmarks;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The scores of one race. Any contestant may be missing, since a run can be narrowed. */
record Outcome(Race race, List<Score> scores) {
    Optional<Score> mochi() {
        return fastest(Contestant.MOCHI::equals);
    }

    Optional<Score> streams() {
        return fastest(Contestant.STREAMS::equals);
    }

    Optional<Score> of(Contestant contestant) {
        return fastest(contestant::equals);
    }

    Optional<Score> bestPeer() {
        return fastest(Contestant::isPeer);
    }

    Optional<Score> bestTuned() {
        return fastest(Contestant::isTuned);
    }

    boolean ranEveryPeer() {
        return race.shape().contestants().stream().filter(Contestant::isPeer).allMatch(race.contestants()::contains);
    }

    /** The rival's time over Mochi's: above 1 when Mochi is faster. */
    Optional<Double> ratio(Function<Outcome, Optional<Score>> rival) {
        return ratio(rival.apply(this), mochi());
    }

    /** The first time over the second, if both ran. */
    static Optional<Double> ratio(Optional<Score> rival, Optional<Score> ours) {
        return ours.flatMap(our -> rival.map(score -> score.nanos() / our.nanos()));
    }

    private Optional<Score> fastest(Predicate<Contestant> among) {
        return scores.stream().filter(score -> among.test(score.contestant())).min(comparingDouble(Score::nanos));
    }
}
