package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Type;

/** A name that is bound exactly once. Two with the same name are still two, so nothing is ever captured by mistake. */
public final class Variable {
    private final String name;
    private final Type type;

    public Variable(String name, Type type) {
        this.name = name;
        this.type = type;
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    @Override
    public String toString() {
        return name;
    }
}
