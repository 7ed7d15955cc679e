package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A clause of a query, as written. The two dialects' spellings give the same clause. */
public sealed interface Clause {
    Span span();

    record From(Word variable, Source source, Span span) implements Clause {}

    record CrossJoin(Word variable, Source source, Span span) implements Clause {}

    record Join(
            JoinKind kind,
            Word variable,
            Source source,
            Expr on,
            @Nullable Word into,
            boolean nestedLoop,
            Span span) implements Clause {}

    /** The start of a Datalog query: {@code query p(X, Y)}. */
    record Facts(Declaration.Atom atom, Span span) implements Clause {}

    record Let(Word variable, Expr value, Span span) implements Clause {}

    record Where(Expr condition, Span span) implements Clause {}

    record Group(
            List<Expr.Labelled> keys, Word into, @Nullable Expr having, Span span) implements Clause {}

    record Order(List<Key> keys, Span span) implements Clause {}

    /** A {@code limit} or an {@code offset}. */
    record Page(boolean isLimit, Expr count, Span span) implements Clause {}

    enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        FULL
    }

    record Key(Expr value, boolean descending, @Nullable Expr descendingIf, boolean nonesFirst) {}

    record Source(
            Expr rows, @Nullable Window window, @Nullable Parallel parallel) {}

    record Window(
            Expr size,
            @Nullable Expr every,
            @Nullable Expr by,
            @Nullable Expr late,
            @Nullable Expr lateHandler,
            @Nullable Expr idle,
            @Nullable Word into,
            Span span) {}

    record Parallel(Expr width, boolean ordered, Span span) {}
}
