package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.AnalyticProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Frame.Reach;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import java.util.Optional;

/** Checks {@code rows between … and …}. */
final class FrameBounds {
    private final Checker checker;
    private final Draft draft;

    FrameBounds(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    /** The written frame's bounds, or else the whole function. */
    static Span spanOf(Expr.Over over) {
        Expr.Frame frame = over.frame();
        return frame == null ? over.span() : frame.start().span().to(frame.end().span());
    }

    /** The frame, or nothing after reporting an error. */
    Optional<Frame> of(Expr.Over over) {
        Expr.Frame written = over.frame();
        if (written == null) {
            return Optional.of(over.order().isEmpty() ? Frame.WHOLE_PARTITION : Frame.THROUGH_TIES);
        }
        Frame frame = new Frame(bound(written.start()), bound(written.end()));
        if (isBackward(frame.start(), frame.end())) {
            checker.fail(AnalyticProblems.backwardFrame(spanOf(over)));
            return Optional.empty();
        }
        return Optional.of(frame);
    }

    private Frame.Bound bound(Expr.Bound written) {
        Term rows = written.rows() == null ? null : draft.rowCount(written.rows(), "A frame's bound", written.span());
        Reach reach = switch (written.direction()) {
            case PRECEDING -> rows == null ? Reach.UNBOUNDED_PRECEDING : Reach.PRECEDING;
            case CURRENT -> Reach.CURRENT_ROW;
            case FOLLOWING -> rows == null ? Reach.UNBOUNDED_FOLLOWING : Reach.FOLLOWING;
        };
        return new Frame.Bound(reach, rows);
    }

    private static boolean isBackward(Frame.Bound start, Frame.Bound end) {
        if (start.reach() != end.reach()) {
            return start.reach().compareTo(end.reach()) > 0;
        }
        if (start.rows() instanceof Term.Constant first
                && first.value() instanceof Long from
                && end.rows() instanceof Term.Constant last
                && last.value() instanceof Long to) {
            return start.reach() == Reach.PRECEDING ? from < to : from > to;
        }
        return start.reach() == Reach.UNBOUNDED_PRECEDING || start.reach() == Reach.UNBOUNDED_FOLLOWING;
    }
}
