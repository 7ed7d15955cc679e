package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.PANE;
import static dev.mochiquery.processor.code.RuntimeClass.STREAMS;
import static dev.mochiquery.processor.code.RuntimeClass.WINDOWING;
import static dev.mochiquery.processor.code.RuntimeClass.WINDOWS;

/** Writes a query that runs on each window. The runtime cuts the windows, and makes an operator for each. */
final class WindowCode {
    private final Emitter emitter;
    private final PerWindow windows;
    private final boolean isPushed;

    WindowCode(Emitter emitter, PerWindow windows) {
        this.emitter = emitter;
        this.windows = windows;
        Variable rows = windows.inputs().get(0).rows();
        isPushed = Terms.any(windows.query(), node -> node instanceof Events events && Terms.reads(events, List.of(rows)));
    }

    Value write(Row row, Block block) {
        boolean isStream = StreamTerms.isPublisher(windows);
        List<Code> lists = Terms.each(
                windows.inputs(), input -> emitter.value(input.list(), row, block).pinned(block, "source").scalar().code());
        Block method = block.child();
        List<Code> inputs = new ArrayList<>();
        for (WindowInput input : windows.inputs()) {
            Code list = lists.get(inputs.size());
            Code how = windowing(input, row, method);
            ClassName owner = isStream ? STREAMS : WINDOWS;
            inputs.add(
                    isPushed
                            ? Code.list(List.of(list, how))
                            : method.declareForEffect(owner.nestedClass("Input"), "input", Code.call(owner, "input", list, how)));
        }
        Local pane = method.name(PANE, "window");
        Code call = isPushed
                ? Code.of("$T.windows($L, $L ->", STREAMS, inputs.get(0), pane)
                : Code.of("$T.$L($L ->", isStream ? STREAMS : WINDOWS, isStream ? "joinWindows" : "of", pane);
        TypeName input = isPushed ? eventOf(windows.inputs().get(0), block).name() : ClassName.get(Void.class);
        String rest = isPushed ? "" : ", " + Code.list(inputs);
        new OperatorClass(emitter, windows.query(), windows.givesRows(), StreamCode.elementOf(windows, block))
                .write(method, call, input, body -> variables(row, pane, body), rest);
        return StreamCode.extracted(windows, "windows", "windows", method, block);
    }

    private static JavaType eventOf(WindowInput input, Block block) {
        return StreamCode.elementOf(input.list(), block);
    }

    private Row variables(Row outer, Local pane, Block body) {
        Row row = outer.with(windows.pane(), new Scalar(pane.code(), PANE));
        for (int i = 0; i < windows.inputs().size() && !isPushed; i++) {
            Variable rows = windows.inputs().get(i).rows();
            TypeName type = body.unit().representation().nameOf(rows.type().shape());
            row = row.with(rows, new Scalar(body.declare(type, "events", pane.code().invoke("rows", Code.of("$L", i))), type));
        }
        return row;
    }

    private Code windowing(WindowInput input, Row row, Block method) {
        JavaType event = eventOf(input, method);
        Function<Term, Code> once = term -> emitter.repeatable(term, row, method, "setting").scalar().code();
        Code size = once.apply(input.size());
        Code every = input.every() == null ? size : once.apply(input.every());
        Code site = emitter.site(input.origin());
        Code how = input.isByCount()
                ? Code.of("$T.<$T>ofCount($L)", WINDOWING, event.name(), Code.list(List.of(size, every, Code.of("$L", input.keepsShort()), site)))
                : Code.of("$T.<$T>ofTime($L)", WINDOWING, event.name(), Code.list(List.of(size, site)));
        TypeName type = ParameterizedTypeName.get(WINDOWING, event.name());
        if (input.every() != null && !input.isByCount()) {
            how = how.invoke("every", every);
        }
        if (input.time() != null) {
            how = how.invoke("by", time(input, input.time(), event, row, method));
        }
        if (input.late() != null) {
            how = how.invoke("late", once.apply(input.late()));
        }
        if (input.lateHandler() != null) {
            how = how.invoke("onLate", once.apply(input.lateHandler()));
        }
        if (input.idle() != null) {
            how = how.invoke("idle", once.apply(input.idle()));
        }
        if (StreamTerms.isPublisher(windows) && (!isPushed || holdsEvents())) {
            how = how.invoke("holdingAtMost", Code.of("$LL", emitter.maxBuffered));
        }
        return method.declare(type, "windowing", how);
    }

    private Code time(WindowInput input, Term time, JavaType type, Row row, Block method) {
        Block lambda = method.child();
        Local event = lambda.name(type.name(), input.event().name());
        Block body = lambda.child();
        Row withEvent = row.with(input.event(), Places.read(body, event.code(), type));
        body.jump("return $L", emitter.value(time, withEvent, body).scalar().code());
        return Code.of("$L -> $L", event, method.unit().extract("time", TypeName.LONG, body));
    }

    /** False if the events reach nothing but accumulators of a fixed size. */
    private boolean holdsEvents() {
        return Terms.any(windows.query(), node -> node instanceof Query query && Events.drive(query) && holdsRows(query));
    }

    private static boolean holdsRows(Query query) {
        for (Step step : query.steps()) {
            if (step instanceof Step.Group group) {
                return group.aggregations().stream().anyMatch(Aggregation::keepsRows);
            } else if (step instanceof TopK) {
                return false;
            } else if (step instanceof Step.Sort || step instanceof Analysis) {
                return true;
            }
        }
        return query instanceof Query.Fold fold
                ? fold.aggregations().stream().anyMatch(Aggregation::keepsRows)
                : query instanceof Query.Collect;
    }
}
