package dev.mochiquery.stream;

/** What an operator does with its events. A {@link Pump} calls it from one thread at a time. */
interface Stage {
    long NEVER = Long.MAX_VALUE;

    /** When the inputs are read. */
    enum Pace {
        /** While the subscriber asks for rows, and no more events than it asks for. */
        ON_DEMAND,
        /** To the end, once the subscriber asks for anything. */
        ALL_AT_ONCE,
        /** Until a row has to wait for the subscriber. */
        AHEAD,
        /** As {@link #AHEAD}, but an event that was asked for is taken when it comes, since that time matters. */
        BY_THE_CLOCK
    }

    Pace pace();

    /** Returns false if it wants no events. */
    default boolean start() {
        return true;
    }

    /** Whether the input's next signal can be taken now. */
    default boolean isReadyFor(int input) {
        return true;
    }

    /** Returns false if it wants no more events from any input. */
    boolean accept(int input, Object event);

    /** Returns false if it wants no more events from the other inputs. */
    default boolean complete(int input) {
        return true;
    }

    /** Follows the last event, unless something failed. */
    default void finish() {}

    /** Takes the place of {@link #finish} after an error. */
    default void abandon() {}

    /** When {@link #wake} is next due, in epoch milliseconds. */
    default long deadline() {
        return NEVER;
    }

    /** May also come before the deadline. */
    default void wake(long now) {}

    /** After how many milliseconds of silence {@link #silent} is due, or 0 for never. */
    default long patience(int input) {
        return 0;
    }

    /** An input that was free to send has not. Time in which it was held back does not count. */
    default void silent(int input) {}
}
