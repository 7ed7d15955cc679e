package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;

/** A local variable or a parameter of generated code. Two with the same name are still two. */
public final class Local {
    private final TypeName type;
    private final String name;

    Local(TypeName type, String name) {
        this.type = type;
        this.name = name;
    }

    public TypeName type() {
        return type;
    }

    public String name() {
        return name;
    }

    public Code code() {
        return Code.of("$L", this);
    }

    @Override
    public String toString() {
        return name;
    }
}
