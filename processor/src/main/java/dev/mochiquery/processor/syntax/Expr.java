package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written. Parentheses and pipes leave no node of their own. */
public sealed interface Expr {
    Span span();

    /** {@code a.b.c} as one string, if the expression is nothing but names: it may then be a type. */
    static @Nullable String dottedName(Expr expr) {
        if (expr instanceof Field field) {
            String qualifier = dottedName(field.target());
            return qualifier == null ? null : qualifier + "." + field.name().text();
        }
        return expr instanceof Name name ? name.name() : null;
    }

    /** The value is a {@code BigInteger}, {@code BigDecimal}, {@code String}, {@code Boolean} or {@code Duration}. */
    record Literal(Object value, Span span) implements Expr {}

    record None(Span span) implements Expr {}

    record Name(String name, Span span) implements Expr {
        public Word word() {
            return new Word(name, span);
        }
    }

    record Field(Expr target, Word name, Span span) implements Expr {}

    record Call(Word function, List<Expr> arguments, Span span) implements Expr {}

    record MethodCall(Expr target, Word method, List<Expr> arguments, Span span) implements Expr {}

    /** {@code a?[i]} is lenient. */
    record Index(Expr target, Expr index, boolean isLenient, Span span) implements Expr {}

    record Slice(Expr target, @Nullable Expr from, @Nullable Expr to, Span span) implements Expr {}

    record Cast(Expr value, TypeSyntax type, Span span) implements Expr {}

    record Negate(Expr operand, Span span) implements Expr {}

    record Not(Expr operand, Span span) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right, Span span) implements Expr {}

    /** A whole chain of {@code &&} or of {@code ||}, which may be long without being deep. */
    record Logical(Operator operator, List<Expr> operands, Span span) implements Expr {}

    record ListOf(List<Expr> elements, Span span) implements Expr {}

    record RecordOf(@Nullable TypeSyntax type, List<Labelled> fields, Span span) implements Expr {}

    record If(Expr condition, Expr then, @Nullable Expr otherwise, Span span) implements Expr {}

    record Match(Expr subject, List<Arm> arms, Span span) implements Expr {}

    record Lambda(List<Parameter> parameters, @Nullable TypeSyntax result, Expr body, Span span) implements Expr {}

    record Query(List<Clause> clauses, @Nullable Select select, Span span) implements Expr {}

    /** An analytic function: {@code call over (partition by … order by … rows between … and …)}. */
    record Over(
            Call call,
            List<Expr> partition,
            List<Clause.Key> order,
            @Nullable Frame frame,
            Span span) implements Expr {}

    record Load(Expr source, TypeSyntax type, @Nullable Expr options, Span span) implements Expr {}

    record Save(Expr rows, Expr target, @Nullable Expr options, Span span) implements Expr {}

    /** Stands in for text whose syntax error is already reported. */
    record Invalid(Span span) implements Expr {}

    /** A record's field, a group's key or an atom's argument. */
    record Labelled(@Nullable Word label, Expr value) {
        /** The label, or else the value's last name. */
        public @Nullable Word name() {
            if (label != null) {
                return label;
            }
            if (value instanceof Field field) {
                return field.name();
            }
            return value instanceof Name name ? name.word() : null;
        }
    }

    /** The pattern {@code _} is null. */
    record Arm(@Nullable Expr pattern, Expr value) {}

    record Parameter(Word name, @Nullable TypeSyntax type) {}

    record Select(Expr value, boolean distinct, @Nullable Expr distinctBy, List<Clause.Page> pages) {}

    record Frame(Bound start, Bound end) {}

    /** {@code rows} is null for {@code unbounded}, and for the current row. */
    record Bound(Direction direction, @Nullable Expr rows, Span span) {}

    enum Direction {
        PRECEDING,
        CURRENT,
        FOLLOWING
    }
}
