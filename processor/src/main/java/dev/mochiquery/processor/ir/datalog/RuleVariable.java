package dev.mochiquery.processor.ir.datalog;

/** A variable of one rule. Two are the same only if they are one object. */
public final class RuleVariable {
    private static final String WILDCARD = "_";

    private final String name;

    public RuleVariable(String name) {
        this.name = name;
    }

    public static RuleVariable wildcard() {
        return new RuleVariable(WILDCARD);
    }

    public String name() {
        return name;
    }

    public boolean isWildcard() {
        return name.equals(WILDCARD);
    }
}
