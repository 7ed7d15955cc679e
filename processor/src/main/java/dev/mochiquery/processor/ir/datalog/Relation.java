package dev.mochiquery.processor.ir.datalog;

/** A set of facts. Two are the same only if they are one object. */
public final class Relation {
    private final String name;
    private final String written;

    public Relation(String name) {
        this(name, name);
    }

    private Relation(String name, String written) {
        this.name = name;
        this.written = written;
    }

    /** One that the compiler adds for the sake of this one. */
    public Relation helper(String suffix) {
        return new Relation(name + "_" + suffix, written);
    }

    public String name() {
        return name;
    }

    /** What the user knows it as. */
    public String written() {
        return written;
    }
}
