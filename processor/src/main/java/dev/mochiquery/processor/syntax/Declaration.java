package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What may stand before a text's expression. */
public sealed interface Declaration {
    Span span();

    /** What it derives, if it is a fact or a rule. */
    default @Nullable Atom head() {
        return null;
    }

    record Let(Word name, @Nullable TypeSyntax type, Expr value, Span span) implements Declaration {}

    record Fun(Word name, Expr.Lambda function, Span span) implements Declaration {}

    record Fact(Atom head, Span span) implements Declaration {}

    record Rule(Atom head, List<Goal> body, Span span) implements Declaration {}

    record Forall(List<Goal> body, Atom head, Span span) implements Declaration {}

    /** A part of the body of a rule or a {@code forall}. */
    sealed interface Goal {}

    record Atom(Word relation, List<Expr.Labelled> terms, Span span) implements Goal {}

    record Negated(Atom atom) implements Goal {}

    record Condition(Expr condition) implements Goal {}

    /** The target is a name, or a record or list literal. */
    record Binding(Expr target, Expr value) implements Goal {}

    record Each(Word variable, Expr rows) implements Goal {}
}
