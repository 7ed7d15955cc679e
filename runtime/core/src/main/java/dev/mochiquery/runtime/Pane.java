package dev.mochiquery.runtime;

import java.time.Instant;
import java.util.List;

/** One window, as its query sees it. */
public final class Pane {
    private final WindowGrid grid;
    private final long number;
    private List<List<Object>> rows = List.of();
    private boolean holdsEvent;
    private long sorted;

    Pane(WindowGrid grid, long number) {
        this.grid = grid;
        this.number = number;
    }

    /** Only a time window has one. */
    public Instant start() {
        return grid.start(number);
    }

    /** The first instant after a time window. */
    public Instant end() {
        return grid.end(number);
    }

    /** One input's events, in the order they came. A query that is fed its events one by one has none here. */
    @SuppressWarnings("unchecked") // Generated code knows each input's type.
    public <T> List<T> rows(int input) {
        return (List<T>) rows.get(input);
    }

    void setRows(List<List<Object>> byInput) {
        rows = byInput;
    }

    /** Counts the current event as one that the window holds. Returns true, so that it can stand as a filter. */
    public boolean hold() {
        holdsEvent = true;
        return true;
    }

    /** The same for a sort that keeps one page. Once that is full, an event only takes another's place. */
    public boolean holdOnPage(long offset, long limit) {
        holdsEvent |= sorted++ - offset < limit;
        return true;
    }

    /** Whether {@link #hold} was called since this last was. */
    boolean takeHold() {
        boolean holds = holdsEvent;
        holdsEvent = false;
        return holds;
    }
}
