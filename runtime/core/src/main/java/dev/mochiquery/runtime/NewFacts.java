package dev.mochiquery.runtime;

/** How far one rule has read a relation, so that it looks at each fact once (semi-naive evaluation). */
public final class NewFacts {
    private final Relation relation;
    private int first;

    public NewFacts(Relation relation) {
        this.relation = relation;
    }

    public boolean isEmpty() {
        return first == relation.size();
    }

    public int first() {
        return first;
    }

    /** Not called if the rule fails, so that it starts again at the same fact. */
    public void markRead() {
        first = relation.size();
    }
}
