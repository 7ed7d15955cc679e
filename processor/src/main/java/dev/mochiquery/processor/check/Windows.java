package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.ir.Windowed;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a list or a stream into windows, for the {@code window} clause and for functions such as {@code chunked}. */
final class Windows {
    private final Checker checker;

    Windows(Checker checker) {
        this.checker = checker;
    }

    /** {@code given} is the step from one to the next. Without one they follow each other, and the last may be short. */
    Term of(Term list, Term size, @Nullable Term given, Span span) {
        if (StreamTerms.isStream(list) || size.type().is(Duration.class)) {
            return byGrouping(list, size, given, span);
        }
        boolean keepsShort = given == null;
        Term step = given == null ? size : given;
        Term checkedSize = positive(size, "A window's size", span);
        Term checkedStep = step == size ? checkedSize : positive(step, "A window's step", span);
        if (Checker.anyError(List.of(list, checkedSize, checkedStep))) {
            return Term.ERROR;
        }
        // Only a scan can close one branch of a choice and leave another open.
        boolean isPartlyOwned = Ownership.owns(list) && Ownership.canBeCallers(list);
        Term source = Lists.iterable(isPartlyOwned ? Rows.of(list, "element").toList() : list);
        ListOperation cut = Ownership.owns(source) ? ListOperation.CLOSING_WINDOWS : ListOperation.WINDOWS;
        Shape windows =
                new Shape.ListOf(Type.of(Lists.listLike(source, Container::asList)), null, Container.Kind.ITERATOR);
        return Bindings.using(
                "size",
                checkedSize,
                held -> Rows.of(
                                Term.Apply.of(
                                        cut,
                                        List.of(
                                                source,
                                                held,
                                                step == size ? held : checkedStep,
                                                keepsShort ? Term.TRUE : Term.FALSE),
                                        windows,
                                        new Origin(span)),
                                "window")
                        .toList());
    }

    /** The list of each window's rows. {@code step} is null for windows that follow each other. */
    private Term byGrouping(Term list, Term size, @Nullable Term step, Span span) {
        Term checked = size(size, span);
        Term every = step == null ? null : positive(step, "A window's step", span);
        if (list.type().isError()
                || checked.type().isError()
                || (every != null && every.type().isError())) {
            return Term.ERROR;
        }
        if (!checked.type().isInt() && (step != null || !StreamTerms.isStream(list))) {
            return step != null
                    ? checker.wrongType(size, span, "A window's size", "an int")
                    : checker.fail(StreamProblems.needsEventTime(span));
        }
        Type element = list.type().element();
        Rows windows = groups(new WindowInput(
                Rows.of(list, "element").toList(),
                new Variable("events", Type.listOf(element)),
                checked,
                every,
                step == null,
                new Variable("element", element),
                null,
                null,
                null,
                null,
                new Origin(span)));
        return windows.selecting(FieldAccess.find(windows.element(), "items").orElseThrow())
                .toList();
    }

    /** One row for each window, whose element is the window as a group. */
    Rows groups(WindowInput input) {
        Variable pane = pane();
        Variable event = new Variable(input.event().name(), input.event().type());
        Variable members = new Variable("items", input.rows().type());
        checker.aggregates.addMemberList(members, false);
        Step group = new Step.Group(
                List.of(new Step.Bind(pane, Term.NONE)),
                List.of(new Aggregation(members, Gathering.LIST, List.of(new Term.Ref(event)), input.origin())),
                "window",
                null);
        Term window = new Term.RecordOf(
                Terms.concat(List.of(new Term.RecordOf.Entry("items", new Term.Ref(members))), times(pane, input)),
                Shape.Role.GROUP);
        return new Rows(
                List.of(new Step.Scan(event, new Windowed(input), input.origin()), group), window, input.origin());
    }

    /** A variable for the runtime's {@code Pane}. */
    Variable pane() {
        JavaClass pane =
                checker.world.findType(RuntimeClass.PANE.canonicalName()).orElseThrow();
        return new Variable("window", Type.of(new Shape.Instance(pane)));
    }

    /** The window's start and end, if it has them. */
    static List<Term.RecordOf.Entry> times(Variable pane, WindowInput input) {
        return Terms.each(input.isByCount() ? List.<String>of() : List.of("start", "end"), name -> {
            Term time = FieldAccess.find(new Term.Ref(pane), name).orElseThrow();
            return new Term.RecordOf.Entry(
                    name, new Term.Retype(time, time.type().with(Presence.ALWAYS)));
        });
    }

    /** A number of rows or a duration. */
    Term size(Term size, Span span) {
        return size.type().isInt()
                ? positive(size, "A window's size", span)
                : size.type().is(Duration.class)
                        ? duration(size, "A window's size", span)
                        : checker.wrongType(size, span, "A window's size", "an int or a duration");
    }

    /** One that is positive. */
    Term duration(Term value, String role, Span span) {
        return value instanceof Term.Constant constant
                        && constant.value() instanceof Duration length
                        && length.compareTo(Duration.ZERO) <= 0
                ? checker.fail(TypeProblems.badValue(span, role, "positive"))
                : anyDuration(value, role, span);
    }

    Term anyDuration(Term value, String role, Span span) {
        if (!value.type().is(Duration.class)) {
            return checker.wrongType(value, span, role, "a duration, such as 60s");
        }
        return checker.fitter.required(value, role, "a duration", span);
    }

    Term positive(Term number, String role, Span span) {
        if (!(number.type().shape() instanceof Shape.Int range)) {
            return checker.wrongType(number, span, role, "an int");
        }
        return range.max() <= 0
                ? checker.fail(TypeProblems.badValue(span, role, "positive"))
                : checker.fitter.required(number, role, "an int", span);
    }
}
