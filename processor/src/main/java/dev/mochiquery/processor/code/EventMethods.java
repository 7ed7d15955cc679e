package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Statement.Compound;
import dev.mochiquery.processor.code.Statement.Jump;
import dev.mochiquery.processor.code.Statement.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a query's code inside out, so that it is given its rows instead of fetching them. It works on finished
 * statements, so every operator serves streams just as it serves lists.
 *
 * <pre>
 * long total = 0;                       long total;
 * for (Reading r : events) {            boolean start() { total = 0; return true; }
 *     total += r.value();        =&gt;     boolean accept(Reading r) { total += r.value(); return true; }
 * }                                     void finish() { emit(total); }
 * emit(total);
 * </pre>
 */
public final class EventMethods {
    private static final Jump TAKES_MORE = new Jump(Code.of("return true"), null);
    private static final Jump TAKES_NONE = new Jump(Code.of("return false"), null);

    /** What runs before the events, and what runs after them. */
    private record Halves(List<Statement> before, List<Statement> after) {}

    private final Block members;
    private final Block whole;
    private final List<String> flags = new ArrayList<>();
    private @Nullable Block loop;

    /** {@code members} is the {@link Block#classBody} of an {@code Operator}. */
    public EventMethods(Block members) {
        this.members = members;
        whole = members.functionBody(TypeName.VOID);
    }

    /** Where to write the query, with at most one loop over {@link Source.Events}. */
    public Block body() {
        return whole;
    }

    /** Adds the operator's fields and methods. */
    public void finish(TypeName eventType) {
        whole.finish();
        Halves halves = whole.hasEventLoop() ? split(whole.statements()) : new Halves(List.of(), whole.statements());
        List<Statement> before = new ArrayList<>(halves.before());
        if (before.isEmpty() || !before.get(before.size() - 1).equals(TAKES_MORE)) {
            before.add(TAKES_NONE);
        }
        Block start = method(TypeName.BOOLEAN, before);
        Block accept = method(TypeName.BOOLEAN, forOneEvent());
        Block finish = method(TypeName.VOID, halves.after());
        for (Local field : SharedLocals.makeFields(List.of(start, accept, finish))) {
            members.add("private $T $L", field.type(), field.name());
        }
        flags.forEach(flag -> members.add("private boolean $L", flag));
        Local event = loop == null ? whole.name(eventType, "event") : Objects.requireNonNull(loop.event());
        if (!before.equals(List.of(TAKES_MORE))) {
            members.nest(Code.of("\n@$T\npublic boolean start()", Override.class), start, "");
        }
        members.nest(Code.of("\n@$T\npublic boolean accept($T $L)", Override.class, eventType, event), accept, "");
        if (!finish.isEmpty()) {
            members.nest(Code.of("\n@$T\npublic void finish()", Override.class), finish, "");
        }
    }

    private Block method(TypeName result, List<Statement> statements) {
        Block method = members.functionBody(result);
        method.setStatements(statements);
        return method;
    }

    private List<Statement> forOneEvent() {
        Block body = loop;
        if (body == null) {
            return List.of(TAKES_NONE);
        }
        body.rewrite(statement -> statement instanceof Jump jump && jump.loop() == body ? TAKES_NONE : statement);
        return body.hasEnded() ? body.statements() : concat(body.statements(), List.of(TAKES_MORE));
    }

    private Halves split(List<Statement> statements) {
        int at = 0;
        while (statements.get(at).parts().stream().noneMatch(part -> part.body().hasEventLoop())) {
            at++;
        }
        Halves inner = split((Compound) statements.get(at));
        return new Halves(
                concat(statements.subList(0, at), inner.before()),
                concat(inner.after(), statements.subList(at + 1, statements.size())));
    }

    /** The loop itself, or an {@code if} around it, whose outcome a field keeps for the second half. */
    private Halves split(Compound statement) {
        Block first = statement.parts().get(0).body();
        if (first.event() != null) {
            loop = first;
            return new Halves(List.of(TAKES_MORE), List.of());
        }
        List<Part> parts = new ArrayList<>();
        List<Statement> after = new ArrayList<>();
        for (Part part : statement.parts()) {
            Halves inner = part.body().hasEventLoop()
                    ? split(part.body().statements())
                    : new Halves(part.body().statements(), List.of());
            List<Statement> before = inner.before();
            if (!inner.after().isEmpty()) {
                String flag = whole.name(TypeName.BOOLEAN, "hasStarted").name();
                flags.add(flag);
                before = concat(List.of(new Statement.Simple(Code.of("$L = true", flag))), before);
                after.add(new Compound(new Part(Code.of("if ($L)", flag), whole.holding(inner.after()))));
            }
            parts.add(new Part(part.header(), whole.holding(before)));
        }
        return new Halves(List.of(new Compound(statement.declared(), parts, statement.after())), after);
    }

    private static List<Statement> concat(List<Statement> first, List<Statement> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
