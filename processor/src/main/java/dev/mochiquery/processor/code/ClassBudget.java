package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Estimates, on the high side, how many of the 65,535 entries of one class file's constant pool are taken. */
final class ClassBudget {
    /** Beyond this, a class gets no further query, which leaves the last one room to be large. */
    private static final int FULL = 20_000;

    private static final int LIMIT = 64_000;

    /** A name, a descriptor and a signature, and the two entries with which a call refers to them. */
    private static final int METHOD = 5;

    /** The class and its two names. The outermost class lists every class inside it. */
    static final int NESTED_CLASS = 3;

    private static final int LAMBDA = 10;

    private final ClassName name;
    private final Set<String> texts = new HashSet<>();
    private int entries;

    ClassBudget(ClassName name) {
        this.name = name;
    }

    ClassName name() {
        return name;
    }

    boolean isFull() {
        return entries > FULL;
    }

    /**
     * Counts a method. A name is held once, but one query's {@code id} may be another class's member than the next
     * one's, so {@code references} has those that this query has used.
     */
    void addMethod(Block body, Set<String> references) {
        addStatements(body, references);
        add(METHOD);
        if (isExceeded()) {
            throw new Unit.TooLarge();
        }
    }

    private void addStatements(Block block, Set<String> references) {
        for (Statement statement : block.statements()) {
            if (statement.parts().isEmpty()) {
                statement.forEachCode(code -> addCode(code, references));
            }
            for (Statement.Part part : statement.parts()) {
                addCode(part.header(), references);
                if (part.body().isClassBody()) {
                    new ClassBudget(name).addMethod(part.body(), new HashSet<>());
                } else {
                    addStatements(part.body(), references);
                }
            }
        }
    }

    private void addCode(Code code, Set<String> references) {
        add(code.hasLambda() ? LAMBDA : 0);
        code.forEachConstant(text -> add((texts.add(text) ? 2 : 0) + (references.add(text) ? 1 : 0)));
    }

    /** Counts a method that only calls its namesake in another class. */
    void addForwarder(TypeName result, List<Local> parameters) {
        List<TypeName> types = new ArrayList<>(List.of(result));
        for (Local parameter : parameters) {
            types.add(parameter.type());
            add(texts.add(parameter.name()) ? 1 : 0);
        }
        // A type may be a nested class, and has a descriptor and a signature for the debugger.
        types.forEach(type -> add(texts.add(type.toString()) ? NESTED_CLASS + 2 : 0));
        add(texts.add(types.toString()) ? METHOD : METHOD - 2);
    }

    void add(int more) {
        entries += more;
    }

    boolean isExceeded() {
        return entries > LIMIT;
    }
}
