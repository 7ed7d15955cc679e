package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which input of a {@link Reduction} to sieve next, and by what: from the smallest input to the largest, and
 * back when a large one shrinks. It needs no statistics, because it tries each sieve on a sample first.
 */
final class ReductionSchedule {
    /** Beside work on this many times as many rows, a pass over an input hardly counts. */
    private static final int MUCH_LARGER = 8;
    /** Searches that ask for less than one key in this many cost less than a pass, though each waits for memory. */
    private static final int KEYS_PER_SEARCH = 64;
    /** A sieve that keeps more than this share of the rows is left out. */
    private static final double MAX_SHARE = 0.8;

    /** An index of fewer rows stays in the cache. Tests lower it. */
    private static final int CACHED_ROWS = Integer.getInteger(Reduction.MIN_ROWS_PROPERTY, 1 << 15);

    /** Those that have not failed. */
    private final List<ReductionInput<?>> inputs;
    /** Those with a filter, or a source of keys, that is new since they were last tried. */
    private final Set<ReductionInput<?>> due = new HashSet<>();

    /** The rows that a key's sieve has kept of a whole list that is more than one input. */
    private final Map<Object, RowSet> sharedPasses = new HashMap<>();

    private final boolean inParallel;

    ReductionSchedule(List<ReductionInput<?>> inputs, boolean inParallel) {
        this.inParallel = inParallel;
        this.inputs = new ArrayList<>(inputs);
        for (ReductionInput<?> input : inputs) {
            if (!input.ownSieves.isEmpty()) {
                due.add(input);
            }
        }
    }

    void run() {
        if (isOneJoinToSmallIndex()) {
            return;
        }
        for (ReductionInput<?> input = next(); input != null; input = next()) {
            try {
                attempt(input);
            } catch (RuntimeException inAFilter) {
                // The query may never come to that row. If it does, it throws this again.
                inputs.remove(input);
            }
        }
    }

    /** Such an index costs little to build beside its searches, and those no more than the sieve that would spare them. */
    private boolean isOneJoinToSmallIndex() {
        if (inputs.size() != 2 || inputs.stream().anyMatch(input -> input.role == ReductionInput.Role.PROBED)) {
            return false;
        }
        long most = Math.min(
                CACHED_ROWS,
                2L * MUCH_LARGER * Math.min(inputs.get(0).size(), inputs.get(1).size()));
        return inputs.stream().allMatch(input -> !input.isHeld() || input.size() < most);
    }

    private @Nullable ReductionInput<?> next() {
        inputs.sort(Comparator.comparingInt(ReductionInput::size));
        for (ReductionInput<?> input : inputs) {
            if (due.contains(input) || keysAreCheap(input)) {
                return input;
            }
        }
        // In a chain of joins, rows that multiply at one may all end at the next.
        for (ReductionInput<?> input : inputs) {
            if (inputs.size() > 2 && input.isHeld() && keysCouldShrinkIndex(input, input.size() / 2)) {
                return input;
            }
        }
        return null;
    }

    private static boolean keysAreCheap(ReductionInput<?> input) {
        return keysCouldShrinkIndex(input, (long) MUCH_LARGER * input.size());
    }

    private static boolean keysCouldShrinkIndex(ReductionInput<?> input, long minRows) {
        for (ReductionKey key : input.keys) {
            for (ReductionInput<?> follower : key.followers) {
                if (!input.isScanned && follower.isHeld() && follower.size() >= minRows) {
                    return true;
                }
            }
        }
        return false;
    }

    private void attempt(ReductionInput<?> input) {
        boolean isForKeys = !due.remove(input) || keysAreCheap(input);
        if (input.role == ReductionInput.Role.PROBED && dwarfsTheOthers(input)) {
            inputs.remove(input);
            return;
        }
        int before = input.isScanned ? input.size() : Integer.MAX_VALUE;
        isForKeys |= looksUp(input);
        List<Sieve> sieves = input.left.best(candidatesFor(input), MAX_SHARE);
        double share = input.left.share(sieves);
        if (!isForKeys && !pays(input, isFollowed(input) ? share : shareByKeys(input, sieves))) {
            return;
        }
        int expectedRows = (int) (share * input.size());
        if (input.left.listed() == null
                && !sieves.isEmpty()
                && sieves.get(0) instanceof ReductionKey.KeySieve first
                && first.identity() != null) {
            input.startFrom(sharedPasses.computeIfAbsent(first.identity(), unused -> {
                input.scan(List.of(first), expectedRows, inParallel);
                return input.left;
            }));
            sieves = sieves.subList(1, sieves.size());
        }
        input.scan(sieves, expectedRows, inParallel);
        if (input.size() < before) {
            input.keys.forEach(key -> due.addAll(key.followers));
        }
    }

    private static boolean isFollowed(ReductionInput<?> input) {
        return input.keys.stream().anyMatch(ReductionKey::isFollowed);
    }

    /** The query tests an input's own conditions anyway, so they gain nothing unless another input follows this one. */
    private static double shareByKeys(ReductionInput<?> input, List<Sieve> sieves) {
        return input.left.share(sieves.stream()
                .filter(sieve -> !input.ownSieves.contains(sieve))
                .toList());
    }

    /** It counts keys, since a few searches find a great many rows where each key has many. */
    private boolean dwarfsTheOthers(ReductionInput<?> input) {
        int keys =
                input.keys.stream().mapToInt(ReductionKey::distinctValues).min().orElse(input.size());
        return inputs.stream().allMatch(other -> other == input || (long) KEYS_PER_SEARCH * other.size() < keys);
    }

    /** Takes the rows that another input's keys lead to from an index, if that beats a pass. Returns whether it has. */
    private static boolean looksUp(ReductionInput<?> input) {
        record LookUp(ReductionKey key, ReductionKey source) {
            long cost() {
                return key.costOfLookUps(source.input.size());
            }
        }
        if (input.left.listed() != null) {
            return false;
        }
        Optional<LookUp> cheapest = input.keys.stream()
                .flatMap(key -> key.sources.stream().map(source -> new LookUp(key, source)))
                .filter(each -> each.source().input.isScanned && each.cost() < input.size())
                .min(Comparator.comparingLong(LookUp::cost));
        cheapest.ifPresent(best -> input.startFrom(best.key().lookUp(best.source())));
        return cheapest.isPresent();
    }

    private static List<Sieve> candidatesFor(ReductionInput<?> input) {
        List<Sieve> sieves = new ArrayList<>();
        for (ReductionKey key : input.keys) {
            for (ReductionKey source : key.sources) {
                if (source.input.isScanned && source.input.size() <= (long) MUCH_LARGER * input.size()) {
                    sieves.add(key.sieveBy(source));
                }
            }
        }
        sieves.addAll(input.ownSieves);
        return sieves;
    }

    /** Dropping half of an index pays. Rows that are only streamed must be few, or able to shrink an index in turn. */
    private boolean pays(ReductionInput<?> input, double share) {
        return share < 0.5
                && (input.isHeld()
                        || share < 0.25
                        || inputs.stream().anyMatch(other -> other.isHeld() && other.size() > share * input.size()));
    }
}
