package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.PANE;
import static dev.mochiquery.processor.code.RuntimeClass.STREAMS;
import static dev.mochiquery.processor.code.RuntimeClass.WINDOWING;
import static dev.mochiquery.processor.code.RuntimeClass.WINDOWS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.plan.Events;
import dev.mochiquery.processor.plan.stream.HeldEvents;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes a query that runs on each window. The runtime cuts the windows, and makes an operator for each. */
final class WindowCode {
    private final Emitter emitter;
    private final PerWindow windows;
    private final boolean isPushed;

    WindowCode(Emitter emitter, PerWindow windows) {
        this.emitter = emitter;
        this.windows = windows;
        Variable rows = windows.inputs().get(0).rows();
        isPushed =
                Terms.any(windows.query(), node -> node instanceof Events events && Terms.reads(events, List.of(rows)));
    }

    Value write(Row row, Block block) {
        boolean isStream = StreamTerms.isPublisher(windows);
        List<Code> lists = Terms.each(
                windows.inputs(),
                input -> emitter.value(input.list(), row, block)
                        .pinned(block, "source")
                        .scalar()
                        .code());
        Block method = block.child();
        ClassName owner = isStream ? STREAMS : WINDOWS;
        List<Code> arguments = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            Code how = windowing(windows.inputs().get(i), row, method);
            arguments.addAll(
                    isPushed ? List.of(lists.get(i), how) : List.of(Code.call(owner, "input", lists.get(i), how)));
        }
        Local pane = method.name(PANE, "window");
        TypeName input = isPushed ? eventOf(windows.inputs().get(0), block).name() : ClassName.get(Void.class);
        Code query = new OperatorClass(
                        emitter,
                        isPushed ? HeldEvents.markedIn(windows) : windows.query(),
                        windows.givesRows(),
                        StreamCode.elementOf(windows, block))
                .factory(method, pane, input, body -> variables(row, pane, body));
        arguments.add(isPushed ? arguments.size() : 0, query);
        String driver = isPushed ? "windows" : isStream ? "joinWindows" : "of";
        method.jump("return $L", Code.call(owner, driver, arguments.toArray(Code[]::new)));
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
            row = row.with(
                    rows, new Scalar(body.declare(type, "events", pane.code().invoke("rows", Code.of("$L", i))), type));
        }
        return row;
    }

    private Code windowing(WindowInput input, Row row, Block method) {
        JavaType event = eventOf(input, method);
        Function<Term, Code> once = term ->
                emitter.repeatable(term, row, method, "setting").scalar().code();
        Code size = once.apply(input.size());
        Code every = input.every() == null ? size : once.apply(input.every());
        Code site = emitter.site(input.origin());
        Code how = input.isByCount()
                ? Code.of(
                        "$T.<$T>ofCount($L)",
                        WINDOWING,
                        event.name(),
                        Code.list(List.of(size, every, Code.of("$L", input.keepsShort()), site)))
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
        if (StreamTerms.isPublisher(windows)) {
            how = how.invoke("holdingAtMost", Code.of("$LL", emitter.limits.maxBuffered()));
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
}
