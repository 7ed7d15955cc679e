package dev.mochiquery.stream;

import dev.mochiquery.runtime.Operator;

/** Pushes one input through a generated query. */
final class QueryStage<I, O> implements Stage {
    private final Operator<I, O> query;
    private final Pace pace;

    QueryStage(Operator<I, O> query, Pace pace, Outbox<O> out) {
        this.query = query;
        this.pace = pace;
        query.emitTo(out);
    }

    @Override
    public Pace pace() {
        return pace;
    }

    @Override
    public boolean start() {
        return query.start();
    }

    @Override
    @SuppressWarnings("unchecked") // The only input is one of I.
    public boolean accept(int input, Object event) {
        return query.accept((I) event);
    }

    @Override
    public void finish() {
        query.finish();
    }
}
