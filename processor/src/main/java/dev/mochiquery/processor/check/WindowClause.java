package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.EventTime;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks how a source is cut into windows. */
final class WindowClause {
    private static final List<Class<?>> TIMES =
            List.of(Instant.class, OffsetDateTime.class, ZonedDateTime.class, LocalDateTime.class, LocalDate.class);

    private final Checker checker;
    private final Draft draft;

    WindowClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    /** Empty after an error. */
    Optional<WindowInput> input(Word name, Term list, Clause.Window window) {
        int errors = checker.errorCount();
        Term size = checker.windows.size(
                draft.once(window.size(), "A window's size"), window.size().span());
        boolean isByTime = size.type().is(Duration.class);
        Variable event = new Variable(
                name.text(), list.type().isError() ? Type.ERROR : list.type().element());
        if (!size.type().isError()) {
            requireOnly(window.by(), "by", isByTime, "a window whose size is a duration");
            requireOnly(window.late(), "late", window.by() != null, "a window with 'by'");
            requireOnly(
                    window.late() == null ? window.lateHandler() : null,
                    "else",
                    window.by() != null,
                    "a window with 'by'");
            requireOnly(window.idle(), "idle", window.by() != null, "a window with 'by'");
        }
        if (isByTime && window.by() == null && !list.type().isError() && !StreamTerms.isStream(list)) {
            checker.fail(StreamProblems.needsEventTime(window.span()));
        }
        Term every = window.every() == null
                ? null
                : isByTime ? duration(window.every(), "A window's step") : count(window.every());
        WindowInput input = new WindowInput(
                Rows.of(list, name.text()).toList(),
                new Variable("events", Type.listOf(event.type())),
                size,
                every,
                true,
                event,
                window.by() == null ? null : time(window.by(), event),
                window.late() == null ? null : lateness(window.late()),
                window.lateHandler() == null ? null : handler(window.lateHandler(), event),
                window.idle() == null ? null : duration(window.idle(), "How long a stream may be idle"),
                new Origin(window.span()));
        return checker.errorCount() > errors
                        || list.type().isError()
                        || size.type().isError()
                ? Optional.empty()
                : Optional.of(input);
    }

    /** The list of one window's rows, for a source without {@code into}. The clauses that follow run within the window. */
    Term within(Word name, Term list, Clause.Window window) {
        boolean isFirst = draft.steps.isEmpty();
        WindowInput input = input(name, list, window).orElse(null);
        if (isFirst) {
            draft.pane = checker.windows.pane();
            Term times = input == null ? Term.ERROR : new Term.RecordOf(Windows.times(draft.pane, input));
            draft.scope = draft.scope.with("window", times);
        }
        if (input == null || (!isFirst && draft.pane != null && draft.windows.isEmpty())) {
            return Term.ERROR;
        }
        if (!isFirst && (draft.windows.isEmpty() || !pairs(draft.windows.get(0), input))) {
            return checker.fail(StreamProblems.unmatchedWindow(window.span()));
        }
        draft.windows.add(input);
        return new Term.Ref(input.rows());
    }

    /** Sizes that are not literals are compared at run time. */
    private static boolean pairs(WindowInput first, WindowInput other) {
        boolean areLiterals = first.size() instanceof Term.Constant && other.size() instanceof Term.Constant;
        return first.isByCount() == other.isByCount()
                && (!areLiterals || first.size().equals(other.size()));
    }

    /** The rows of all windows, if the query ran within each. */
    Term overAll(Term query, Span span) {
        if (draft.pane == null || draft.windows.isEmpty() || query.type().isError()) {
            return draft.pane == null ? query : Term.ERROR;
        }
        Origin origin = query instanceof Query.Collect rows ? rows.origin() : new Origin(span);
        Term each = query instanceof Query.Collect rows
                ? new Query.Collect(rows.steps(), Envelopes.around(rows.select()), origin)
                : Envelopes.around(query);
        Rows all = Rows.at(PerWindow.of(draft.windows, draft.pane, each, query instanceof Query.Collect), "row", span);
        return new Rows(all.steps(), Envelopes.opened(all.element()), origin).toList();
    }

    private Term lateness(Expr written) {
        String role = "How late an event may be";
        return checker.windows.anyDuration(draft.once(written, role), role, written.span());
    }

    private Term duration(Expr written, String role) {
        return checker.windows.duration(draft.once(written, role), role, written.span());
    }

    private Term count(Expr written) {
        return checker.windows.positive(draft.once(written, "A window's step"), "A window's step", written.span());
    }

    private void requireOnly(@Nullable Expr written, String word, boolean isAllowed, String kind) {
        if (written != null && !isAllowed) {
            checker.fail(StreamProblems.onlyFor(written.span(), word, kind));
        }
    }

    private Term time(Expr written, Variable event) {
        Term time = checker.check(written, draft.outer.with(event.name(), new Term.Ref(event)));
        if (!time.type().isInt() && TIMES.stream().noneMatch(time.type()::is)) {
            return checker.wrongType(
                    time, written.span(), "An event's time", "an Instant, a date and time, or epoch milliseconds");
        }
        Term present = checker.fitter.required(time, "An event's time", "a time", written.span());
        return time.type().isInt() || present.type().isError()
                ? present
                : Term.Apply.of(EventTime.MILLIS, List.of(present), Shape.Int.LONG, new Origin(written.span()));
    }

    private Term handler(Expr written, Variable event) {
        Term handler = draft.once(written, "The handler of late events");
        JavaClass consumer = handler.type().javaClass();
        boolean fits = consumer != null
                && !(event.type().shape() instanceof Shape.Fields)
                && checker.world.isConsumerOf(consumer, checker.world.classOf(event.type()));
        return fits || event.type().isError()
                ? checker.fitter.required(handler, "The handler of late events", "a Consumer", written.span())
                : checker.wrongType(
                        handler, written.span(), "The handler of late events", "a Consumer of " + event.type());
    }
}
