package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import java.util.HashSet;
import java.util.Set;

/** Estimates, on the high side, how many of the 65,535 entries of one class file's constant pool are taken. */
final class ClassBudget {
    /** Beyond this, a class gets no further query, which leaves the last one room to be large. */
    private static final int FULL = 20_000;

    private static final int LIMIT = 64_000;

    /** A name, a descriptor and a signature, and the two entries with which a call refers to them. */
    static final int METHOD = 5;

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
        body.forEachCode(code -> {
            entries += code.hasLambda() ? LAMBDA : 0;
            code.forEachConstant(text -> entries += (texts.add(text) ? 2 : 0) + (references.add(text) ? 1 : 0));
        });
        add(METHOD);
    }

    void add(int more) {
        entries += more;
        if (entries > LIMIT) {
            throw new Unit.TooLarge();
        }
    }
}
