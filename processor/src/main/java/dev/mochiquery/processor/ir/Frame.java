package dev.mochiquery.processor.ir;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of its partition that an aggregate takes for each row. */
public record Frame(Bound start, Bound end) {
    public static final Frame WHOLE_PARTITION = fromStartTo(Reach.UNBOUNDED_FOLLOWING);
    public static final Frame SO_FAR = fromStartTo(Reach.CURRENT_ROW);
    public static final Frame THROUGH_TIES = fromStartTo(Reach.LAST_TIE);

    /** From the earliest to the latest. */
    public enum Reach {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        LAST_TIE,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }

    /** {@code rows} is the distance of a {@code PRECEDING} or {@code FOLLOWING} bound. It is never negative. */
    public record Bound(Reach reach, @Nullable Term rows) {
        Bound map(UnaryOperator<Term> change) {
            return new Bound(reach, rows == null ? null : change.apply(rows));
        }
    }

    private static Frame fromStartTo(Reach end) {
        return new Frame(new Bound(Reach.UNBOUNDED_PRECEDING, null), new Bound(end, null));
    }

    /** Whether rows leave the frame as it moves. */
    public boolean slides() {
        return start.reach() != Reach.UNBOUNDED_PRECEDING;
    }

    public boolean canBeEmpty() {
        return start.reach() == Reach.FOLLOWING || end.reach() == Reach.PRECEDING;
    }

    List<Term> distances() {
        return Stream.of(start, end)
                .flatMap(bound -> Stream.ofNullable(bound.rows()))
                .toList();
    }

    Frame map(UnaryOperator<Term> change) {
        return new Frame(start.map(change), end.map(change));
    }
}
