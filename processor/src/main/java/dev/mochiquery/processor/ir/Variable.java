package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Type;
import org.jspecify.annotations.Nullable;

/** A name that is bound exactly once. Two with the same name are still two, so nothing is ever captured by mistake. */
public final class Variable {
    private final String name;
    private final Type type;
    private final @Nullable JavaType declared;

    public Variable(String name, Type type) {
        this(name, type, null);
    }

    public Variable(String name, Type type, @Nullable JavaType declared) {
        this.name = name;
        this.type = type;
        this.declared = declared;
    }

    public static Variable holding(String name, Term value) {
        return new Variable(name, value.type(), Terms.declaredType(value));
    }

    /** The Java type of the parameter or the field that this is just a name for, if it is. */
    public @Nullable JavaType declared() {
        return declared;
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
