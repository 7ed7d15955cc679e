package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The run of a query over one window. Its rows stay here until the window has closed. */
public abstract class WindowQuery<O> {
    /** How many events are in no later window, and so are let go when this one closes. */
    long lastToHold;

    WindowQuery() {}

    /** An operator that is made now, and takes each event as it comes. */
    public static <I, O> WindowQuery<O> fed(Pane pane, Function<Pane, Operator<I, O>> query) {
        return new Fed<>(pane, query.apply(pane));
    }

    /** An operator that is made when the window has closed, and finds the events in its pane. */
    public static <O> WindowQuery<O> buffered(Pane pane, int inputs, Function<Pane, Operator<Void, O>> query) {
        return new Buffered<>(pane, inputs, query);
    }

    void start() {}

    /** Returns whether the window now holds the event, or something made of it. */
    abstract boolean add(int input, Object event);

    /** Drops an input whose window stayed too short. Returns whether any other input has events here. */
    abstract boolean drop(int input);

    /** Gives all rows of a window that has closed. */
    public abstract void finish(Consumer<? super O> sink);

    /** Gives the rows emitted so far, for a window that an error keeps from closing. */
    public void abandon(Consumer<? super O> sink) {}

    private static final class Fed<I, O> extends WindowQuery<O> {
        private final Pane pane;
        private final Operator<I, O> operator;
        private final List<O> emitted = new ArrayList<>();
        private boolean wantsMore;

        Fed(Pane pane, Operator<I, O> operator) {
            this.pane = pane;
            this.operator = operator;
        }

        @Override
        void start() {
            operator.emitTo(row -> Backlog.add(emitted, row));
            wantsMore = operator.start();
        }

        @Override
        @SuppressWarnings("unchecked") // The only input is one of I.
        boolean add(int input, Object event) {
            if (!wantsMore) {
                return false;
            }
            if (!operator.accept((I) event)) {
                wantsMore = false;
            }
            return pane.takeHold();
        }

        @Override
        boolean drop(int input) {
            return false;
        }

        @Override
        public void finish(Consumer<? super O> sink) {
            emitted.forEach(sink);
            operator.emitTo(sink);
            operator.finish();
        }

        @Override
        public void abandon(Consumer<? super O> sink) {
            emitted.forEach(sink);
        }
    }

    private static final class Buffered<O> extends WindowQuery<O> {
        private final Pane pane;
        private final Function<Pane, Operator<Void, O>> query;
        private final List<List<Object>> rows;

        Buffered(Pane pane, int inputs, Function<Pane, Operator<Void, O>> query) {
            this.pane = pane;
            this.query = query;
            rows = new ArrayList<>(inputs);
            for (int input = 0; input < inputs; input++) {
                rows.add(new ArrayList<>());
            }
        }

        @Override
        boolean add(int input, Object event) {
            return rows.get(input).add(event);
        }

        @Override
        boolean drop(int input) {
            rows.get(input).clear();
            return rows.stream().anyMatch(events -> !events.isEmpty());
        }

        @Override
        public void finish(Consumer<? super O> sink) {
            pane.setRows(rows);
            query.apply(pane).runAlone(sink);
        }
    }
}
