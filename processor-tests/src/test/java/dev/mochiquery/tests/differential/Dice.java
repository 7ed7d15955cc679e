package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The state of one query while it is drawn: its random choices, its names, and how far SQL still agrees. */
final class Dice {
    private final SplittableRandom random;
    private int names;
    private int subqueriesLeft = 3;
    private Agreement agreement = Agreement.ALWAYS;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String pick(String... choices) {
        return pick(List.of(choices));
    }

    <T> List<T> several(int least, int most, Supplier<T> draw) {
        int count = least + below(most - least + 1);
        return IntStream.range(0, count).mapToObj(unused -> draw.get()).toList();
    }

    <T> void insert(T item, List<T> items) {
        items.add(below(items.size() + 1), item);
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>();
        items.forEach(item -> insert(item, shuffled));
        return shuffled;
    }

    String name(String prefix) {
        return prefix + names++;
    }

    /** Whether the query has room for one more subquery. The bound keeps a failure short enough to read. */
    boolean takeSubquery() {
        return subqueriesLeft-- > 0;
    }

    void limitAgreement(Agreement limit) {
        if (limit.compareTo(agreement) > 0) {
            agreement = limit;
        }
    }

    Agreement agreement() {
        return agreement;
    }
}
