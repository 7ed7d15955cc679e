package dev.mochiquery.benchmarks.files;

import java.util.List;
import java.util.concurrent.Callable;

/** Several ways to do one job with a file. The first is the query. */
public record FileRace(String title, List<Entrant> entrants) {
    /** Only {@code work} is timed. What {@code outcome} gives must be equal for all entrants. */
    public record Entrant(String name, Callable<?> work, Callable<?> outcome) {
        /** For work whose own result is compared. */
        public Entrant(String name, Callable<?> work) {
            this(name, work, work);
        }

        /** For a save, which is compared by what {@code readBack} then finds. */
        public static Entrant saving(String name, Callable<?> work, Callable<?> readBack) {
            return new Entrant(name, work, () -> {
                work.call();
                return readBack.call();
            });
        }
    }

    public FileRace(String title, Entrant... entrants) {
        this(title, List.of(entrants));
    }
}
