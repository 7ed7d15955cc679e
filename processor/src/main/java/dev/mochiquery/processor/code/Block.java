package dev.mochiquery.processor.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Statement.Compound;
import dev.mochiquery.processor.code.Statement.Compound.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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

    public Code declare(Local local, @Nullable Code value) {
        Code declaration = value == null
                ? Code.of("$T $L", local.type(), local)
                : Code.of("$T $L = $L", local.type(), local, value);
        append(new Statement.Simple(declaration, local));
        return local.code();
    }

    /** Declares a local that has its name from another block, one that is closed or is another method's. */
    public void redeclare(Local local, Code value) {
        locals.share(local);
        declare(local, value);
    }

    /** As {@link #declare}, for a call that must be made even if nothing reads its result. */
    public Code declareForEffect(TypeName type, String hint, Code call) {
        Local local = name(type, hint);
        append(new Statement.Effect(local, call));
        return local.code();
    }

    /** The code itself if it costs nothing to repeat, and otherwise a new local that holds its value. */
    public Code once(TypeName type, String hint, Code value) {
        return value.isAtomic() ? value : declare(type, hint, value);
    }

    public void add(Code statement) {
        append(new Statement.Simple(statement, null));
    }

    public void add(String format, Object... arguments) {
        add(Code.of(format, arguments));
    }

    /** A {@code return}, a {@code throw} or a {@code break}. */
    public void jump(String format, Object... arguments) {
        add(format, arguments);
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
            append(new Compound(List.of(new Part(Code.of("if ($L)", test.code()), body))));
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
        append(new Compound(
                List.of(new Part(Code.of("if ($L)", test.code()), then), new Part(Compound.ELSE, otherwise))));
        hasEnded |= then.hasEnded && otherwise.hasEnded;
    }

    private void inline(Block child) {
        child.statements.forEach(this::append);
        locals.adopt(child.locals);
        hasEnded |= child.hasEnded;
    }

    /** Makes a {@link #child} the body of a loop. */
    public void loop(Code header, Block body) {
        body.isLoopBody = true;
        append(new Compound(List.of(new Part(header, body))));
    }

    /** The body of an anonymous class. What is declared in it are its fields. */
    public Block classBody() {
        Block body = child();
        body.isInnerClass = true;
        return body;
    }

    /** Adds a {@link #child} under its header, as a method is added to a {@link #classBody}. */
    public void nest(Code header, Block body, String after) {
        append(new Compound(List.of(new Part(header, body)), after));
    }

    public boolean isInLoop() {
        return isLoopBody || (parent != null && parent.isInLoop());
    }

    /** The instance of the generated class. */
    public Code self() {
        for (Block block = this; block != null; block = block.parent) {
            if (block.isInnerClass) {
                return Code.of("$T.this", unit.className());
            }
        }
        return Code.THIS;
    }

    /** Leaves the loop with the given body, from anywhere inside it. */
    public void breakOutOf(Block loopBody) {
        Block innermost = this;
        while (!innermost.isLoopBody && innermost.parent != null) {
            innermost = innermost.parent;
        }
        if (innermost == loopBody) {
            jump("break");
            return;
        }
        if (loopBody.label == null) {
            loopBody.label = unit.newLabel();
        }
        jump("break $L", loopBody.label);
    }

    public void tryCatch(Consumer<Block> attempt, TypeName exception, BiConsumer<Block, Code> handler) {
        Block body = child();
        attempt.accept(body);
        Block recovery = child();
        Local caught = recovery.name(exception, "failure");
        handler.accept(recovery, caught.code());
        append(new Compound(List.of(
                new Part(Code.of("try"), body), new Part(Code.of("catch ($T $L)", exception, caught), recovery))));
    }

    private void append(Statement statement) {
        if (!hasEnded) {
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

    /** Drops the locals that nothing reads, and returns those from outside that the rest reads, in order of use. */
    List<Local> finish() {
        prune(new HashSet<>());
        Set<Local> captured = new LinkedHashSet<>();
        pieces().forEach(code -> code.forEachLocal(captured::add));
        captured.removeIf(local -> !locals.isOuter(local));
        return List.copyOf(captured);
    }

    void prune(Set<Local> used) {
        for (int i = statements.size() - 1; i >= 0; i--) {
            if (!statements.get(i).keep(used)) {
                statements.remove(i);
            }
        }
    }

    List<Code> pieces() {
        List<Code> pieces = new ArrayList<>();
        statements.forEach(statement -> pieces.addAll(statement.pieces()));
        return pieces;
    }

    CodeBlock toCodeBlock(int margin) {
        CodeBlock.Builder out = CodeBlock.builder();
        statements.forEach(statement -> statement.writeTo(out, margin));
        return out.build();
    }
}
