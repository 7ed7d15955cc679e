package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Statement.Compound;
import dev.mochiquery.processor.code.Statement.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Statements being written. A block knows which names are taken and which conditions hold where it ends, and leaves
 * out what cannot be reached and locals that are never read.
 */
public final class Block {
    private final Unit unit;
    private final @Nullable Block parent;
    private final List<Statement> statements = new ArrayList<>();
    private final Set<Condition> facts = new HashSet<>();
    private final Locals locals;
    private boolean isLoopBody;
    private boolean isInnerClass;
    private boolean hasEnded;
    private @Nullable String label;

    /** Its variable, if it is the body of the loop over a stream's events. */
    private @Nullable Local event;

    /** What it returns, if it is the body of a lambda or of a method in a {@link #classBody}. */
    private @Nullable TypeName result;

    Block(Unit unit, Locals locals) {
        this(unit, null, locals);
    }

    private Block(Unit unit, @Nullable Block parent, Locals locals) {
        this.unit = unit;
        this.parent = parent;
        this.locals = locals;
    }

    public Unit unit() {
        return unit;
    }

    /** A block that sees this one's names and facts, but is not yet any statement's body. */
    public Block child() {
        return new Block(unit, this, locals.inner());
    }

    /**
     * A child that runs only if a condition holds. It may turn out empty and not be needed, or else join this block
     * through {@link #branch}, after further locals are declared here.
     */
    public Block fork(Condition condition) {
        Block fork = new Block(unit, this, locals.tentative());
        fork.assume(condition);
        return fork;
    }

    /** Takes a name, for a local that the caller declares. */
    public Local name(TypeName type, String hint) {
        return locals.take(type, hint);
    }

    public Code declare(TypeName type, String hint, Code value) {
        return declare(name(type, hint), value);
    }

    public Code declare(Local local, Code value) {
        append(new Statement.Declaration(local, value, false));
        return local.code();
    }

    /** Declares a local that has its name from another block, one that is closed or is another method's. */
    public void redeclare(Local local, Code value) {
        locals.share(local);
        declare(local, value);
    }

    /** As {@link #declare}, for a call that must be made even if nothing reads its result. */
    public Code declareForEffect(TypeName type, String hint, Code call) {
        return declareForEffect(name(type, hint), call);
    }

    public Code declareForEffect(Local local, Code call) {
        append(new Statement.Declaration(local, call, true));
        return local.code();
    }

    /** The code itself if it costs nothing to repeat, and otherwise a new local that holds its value. */
    public Code once(TypeName type, String hint, Code value) {
        return value.isAtomic() ? value : declare(type, hint, value);
    }

    /** Gives a local a new value, or a first one if it was declared in this block and has not been used. */
    public void assign(Code local, Code value) {
        Set<Local> read = new HashSet<>();
        value.forEachLocal(read::add);
        for (int i = statements.size() - 1; i >= 0; i--) {
            if (statements.get(i) instanceof Statement.Declaration first
                    && first.declared().code().equals(local)
                    && !read.contains(first.declared())) {
                statements.remove(i);
                declare(first.declared(), value);
                return;
            }
            statements.get(i).forEachCode(code -> code.forEachLocal(read::add));
        }
        add("$L = $L", local, value);
    }

    public void add(Code statement) {
        append(new Statement.Simple(statement));
    }

    public void add(String format, Object... arguments) {
        add(Code.of(format, arguments));
    }

    /** A {@code return} or a {@code throw}. */
    public void jump(String format, Object... arguments) {
        Code code = Code.of(format, arguments);
        end(format.startsWith("throw") ? new Statement.Simple(code) : new Statement.Jump(code, null));
    }

    private void end(Statement last) {
        append(last);
        hasEnded = true;
    }

    /** Throws unless the condition holds. */
    public void require(Condition condition, Code exception) {
        when(condition.not()).jump("throw $L", exception);
        assume(condition);
    }

    public void assume(Condition condition) {
        facts.addAll(simplify(condition).conjuncts());
    }

    public Condition simplify(Condition condition) {
        unit.spend(1);
        return condition.given(this::knows);
    }

    private boolean knows(Condition fact) {
        for (Block block = this; block != null; block = block.parent) {
            if (block.facts.contains(fact)) {
                return true;
            }
        }
        return false;
    }

    /** Where to write what happens only if the condition holds. */
    public Block when(Condition condition) {
        Condition test = simplify(condition);
        if (test.isTrue()) {
            return this;
        }
        Block body = child();
        body.assume(test);
        return when(test, body);
    }

    /** Makes a {@link #fork} the body of an {@code if}, and returns it for more to be added. */
    public Block when(Condition condition, Block body) {
        Condition test = simplify(condition);
        if (!test.isFalse()) {
            append(new Compound(new Part(Code.of("if ($L)", test.code()), body)));
        }
        return body;
    }

    public void branch(Condition condition, Consumer<Block> then, Consumer<Block> otherwise) {
        Block ifTrue = child();
        ifTrue.assume(condition);
        then.accept(ifTrue);
        Block ifFalse = child();
        ifFalse.assume(condition.not());
        otherwise.accept(ifFalse);
        branch(condition, ifTrue, ifFalse);
    }

    public void branch(Condition condition, Block then, Block otherwise) {
        Condition test = simplify(condition);
        if (test.isTrue() || test.isFalse()) {
            inline(test.isTrue() ? then : otherwise);
            return;
        }
        append(new Compound(new Part(Code.of("if ($L)", test.code()), then), new Part(Compound.ELSE, otherwise)));
        hasEnded |= then.hasEnded && otherwise.hasEnded;
    }

    /** Moves the statements of a {@link #child} here. */
    public void inline(Block child) {
        child.statements.forEach(this::append);
        locals.adopt(child.locals);
        hasEnded |= child.hasEnded;
    }

    /** Makes a {@link #child} the body of a loop. */
    public void loop(Code header, Block body) {
        body.isLoopBody = true;
        append(new Compound(new Part(header, body)));
    }

    /** Adds the loop that {@link EventMethods} turns into a method. */
    Source.Loop loopOverEvents(TypeName type, String hint) {
        Block body = child();
        Local item = body.name(type, hint);
        body.event = item;
        loop(Code.of("for ($T $L : events)", type, item), body);
        return new Source.Loop(body, item.code());
    }

    @Nullable
    Local event() {
        return event;
    }

    /** Whether that loop is this block, or is in it. Such a block cannot become a method of its own. */
    public boolean hasEventLoop() {
        return event != null
                || statements.stream()
                        .flatMap(statement -> statement.parts().stream())
                        .anyMatch(part -> part.body().hasEventLoop());
    }

    /** The body of an anonymous class. What is declared in it are its fields. */
    public Block classBody() {
        Block body = child();
        body.isInnerClass = true;
        unit.countNestedClass();
        return body;
    }

    /** A {@link #child} that is to be the body of a lambda, or of a method in a {@link #classBody}. */
    public Block functionBody(TypeName returned) {
        Block body = child();
        body.result = returned;
        return body;
    }

    /** Adds a {@link #child} under its header, as a method is added to a {@link #classBody}. */
    public void nest(Code header, Block body, String after) {
        append(new Compound(null, List.of(new Part(header, body)), after));
    }

    /** As {@link #nest}, for an expression whose value goes into a local. */
    public void nest(Local local, Code header, Block body, String after) {
        append(new Compound(local, List.of(new Part(header, body)), after));
    }

    public boolean isInLoop() {
        return isLoopBody || (parent != null && parent.isInLoop());
    }

    /** The instance of the generated class. */
    public Code self() {
        return instanceOf(unit.className());
    }

    /** The instance of a class that this code stands in. */
    Code instanceOf(ClassName type) {
        boolean isInnermost = type.equals(unit.home());
        for (Block block = this; block != null; block = block.parent) {
            isInnermost &= !block.isInnerClass;
        }
        return isInnermost ? Code.THIS : Code.of("$T.this", type);
    }

    /** Leaves the loop with the given body, from anywhere inside it. */
    public void breakOutOf(Block loopBody) {
        Block innermost = this;
        while (!innermost.isLoopBody && innermost.parent != null) {
            innermost = innermost.parent;
        }
        if (innermost == loopBody) {
            end(new Statement.Jump(Code.of("break"), loopBody));
            return;
        }
        if (loopBody.label == null) {
            loopBody.label = unit.newLabel();
        }
        end(new Statement.Jump(Code.of("break $L", loopBody.label), loopBody));
    }

    /** Opens a {@code try} that closes a resource. Gives its body, and the resource. */
    public Source.Loop closing(TypeName type, String hint, Code creation) {
        Block body = child();
        Local resource = body.name(type, hint);
        append(new Compound(new Part(Code.of("try ($T $L = $L)", type, resource, creation), body)));
        return new Source.Loop(body, resource.code());
    }

    public void tryCatch(Consumer<Block> attempt, TypeName exception, BiConsumer<Block, Code> handler) {
        Block body = child();
        attempt.accept(body);
        Block recovery = child();
        Local caught = recovery.name(exception, "failure");
        handler.accept(recovery, caught.code());
        append(new Compound(
                new Part(Code.of("try"), body), new Part(Code.of("catch ($T $L)", exception, caught), recovery)));
    }

    private void append(Statement statement) {
        if (!hasEnded) {
            unit.spend(statement.parts().isEmpty() ? Sizes.of(statement) : 1);
            statements.add(statement);
        }
    }

    public boolean isEmpty() {
        return statements.isEmpty();
    }

    @Nullable
    String label() {
        return label;
    }

    /** Whether it is small enough to be compiled as it stands, if it is a method's body. */
    public boolean fitsInMethod() {
        return Sizes.of(statements) <= Sizes.METHOD && Sizes.depthOf(statements) <= Sizes.DEPTH;
    }

    boolean hasEnded() {
        return hasEnded;
    }

    @Nullable
    TypeName result() {
        return result;
    }

    boolean isClassBody() {
        return isInnerClass;
    }

    /** Whether javac compiles it apart from the method that it stands in. */
    boolean isCompiledApart() {
        return isInnerClass || result != null;
    }

    /** Whether the local is one that this block has named, and not a block around it or in it. */
    boolean owns(Local local) {
        return locals.owns(local);
    }

    List<Statement> statements() {
        return List.copyOf(statements);
    }

    void setStatements(List<Statement> others) {
        statements.clear();
        statements.addAll(others);
    }

    /** A {@link #child} with statements that are already written. */
    Block holding(List<Statement> written) {
        Block block = child();
        block.setStatements(written);
        return block;
    }

    /** Changes every statement, at any depth. */
    void rewrite(UnaryOperator<Statement> change) {
        statements.replaceAll(change);
        statements.forEach(
                statement -> statement.parts().forEach(part -> part.body().rewrite(change)));
    }

    /** Drops the locals that nothing reads. */
    void finish() {
        prune(new HashSet<>());
    }

    /** The locals from outside that it reads, in order of use. */
    List<Local> captured() {
        Set<Local> captured = new LinkedHashSet<>();
        forEachCode(code -> code.forEachLocal(captured::add));
        captured.removeIf(local -> !locals.isOuter(local));
        return List.copyOf(captured);
    }

    void prune(Set<Local> used) {
        Deque<Statement> kept = new ArrayDeque<>();
        for (int i = statements.size() - 1; i >= 0; i--) {
            Statement statement = statements.get(i).pruned(used);
            if (statement != null) {
                kept.addFirst(statement);
            }
        }
        statements.clear();
        statements.addAll(kept);
    }

    void forEachCode(Consumer<Code> action) {
        for (Statement statement : statements) {
            statement.forEachCode(action);
        }
    }

    boolean usesThis() {
        List<Code> pieces = new ArrayList<>();
        forEachCode(pieces::add);
        return pieces.stream().anyMatch(Code::usesThis);
    }
}
