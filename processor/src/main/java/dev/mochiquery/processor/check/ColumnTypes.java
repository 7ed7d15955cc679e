package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.ir.datalog.Symbols;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The types of a rule set's columns and variables. Those that meet in a rule have one type, which only ever widens. */
final class ColumnTypes {
    record Column(Relation relation, int position) {}

    private static final class Group {
        /** The group that this one has become a part of. */
        @Nullable
        Group merged;

        @Nullable
        Type type;

        /** One of its values, while all are literals, which can still adapt to another type. */
        @Nullable
        Term literal;

        Term sample(Type known) {
            return literal != null ? literal : new Term.Ref(new Variable("column", known));
        }
    }

    private final Checker checker;

    /** By a {@link Column} or a {@link RuleVariable}. */
    private final Map<Object, Group> groups = new HashMap<>();

    private final Map<Column, Presence> presences = new HashMap<>();
    private final Map<Group, Symbols> symbols = new HashMap<>();
    private boolean hasChanged;

    ColumnTypes(Checker checker) {
        this.checker = checker;
    }

    /** Whether anything was learnt since the last call. */
    boolean takeChange() {
        boolean changed = hasChanged;
        hasChanged = false;
        return changed;
    }

    private Group groupOf(Object member) {
        Group group = groups.computeIfAbsent(member, unused -> new Group());
        while (group.merged != null) {
            group = group.merged;
        }
        groups.put(member, group);
        return group;
    }

    Optional<Type> typeOf(RuleVariable variable) {
        return Optional.ofNullable(groupOf(variable).type);
    }

    Presence presenceOf(Column column) {
        return presences.getOrDefault(column, Presence.ALWAYS);
    }

    void mayHold(Column column, Presence presence) {
        Presence both = presenceOf(column).or(presence);
        hasChanged |= both != presenceOf(column);
        presences.put(column, both);
    }

    /** Notes that a variable stands in a column. */
    void join(Column column, RuleVariable variable, Span span) {
        Group kept = groupOf(column);
        Group other = groupOf(variable);
        Type type = other.type;
        if (kept != other && type != null && kept.type != null && mixNumbers(kept.type, type)) {
            refuse(kept.type, type, span);
        } else if (kept != other && (type == null || widen(kept, other.sample(type), type, span))) {
            other.merged = kept;
            hasChanged = true;
        }
    }

    /** Notes that a variable is given a value, and converts that to its type. */
    Term give(RuleVariable variable, Term value, Span span) {
        Group group = groupOf(variable);
        if (group.literal == null && group.type != null && group.type.isInt() && mixNumbers(group.type, value.type())) {
            return refuse(group.type, value.type(), span);
        }
        if (value.type().isError() || !widen(group, value, value.type(), span)) {
            return Term.ERROR;
        }
        Type type = Objects.requireNonNull(group.type);
        return unify(new Term.Ref(new Variable("column", type)), value, span).get(1);
    }

    /** Widening a column of ints would change the arithmetic of every rule that reads it. */
    private static boolean mixNumbers(Type a, Type b) {
        return a.isNumber() && b.isNumber() && a.isInt() != b.isInt();
    }

    private Term refuse(Type column, Type term, Span span) {
        return checker.fail(DatalogProblems.mixedColumn(
                span, column.shape().toString(), term.shape().toString()));
    }

    private Coercions.Unified unify(Term column, Term value, Span span) {
        return checker.coercions.unify(
                List.of(column, value), span, (held, given) -> DatalogProblems.mixedColumn(span, held, given));
    }

    private boolean widen(Group group, Term value, Type valueType, Span span) {
        Type before = group.type;
        boolean isLiteral = Literals.isMadeOfLiterals(value);
        Type type = valueType;
        Term literal = value;
        if (before != null) {
            Coercions.Unified both = unify(group.sample(before), value, span);
            if (both.failed() || Checker.anyError(both.terms())) {
                return false;
            }
            // A literal stands for the others of its group, which may be wider, or none.
            type = both.type();
            for (Type other : List.of(before, valueType)) {
                Type known = type;
                type = checker.coercions
                        .common(known, other)
                        .filter(unused -> !other.isFloat())
                        .orElse(known)
                        .orNoneIf(other.presence());
            }
            isLiteral &= group.literal != null;
            literal = both.get(0).type().is(Shape.Basic.NONE) || isNone(both.get(0)) ? both.get(1) : both.get(0);
        }
        group.literal = isLiteral ? literal : null;
        group.type = rounded(type);
        hasChanged |= !group.type.equals(before);
        return true;
    }

    private static boolean isNone(Term term) {
        return term instanceof Term.Constant constant && constant.value() == null;
    }

    /** An int's range would otherwise grow by one with each pass over a rule that counts. */
    private static Type rounded(Type type) {
        Shape shape = type.shape();
        if (shape instanceof Shape.Int range) {
            shape = range.fitsIn(Shape.Int.INT) ? Shape.Int.INT : Shape.Int.LONG;
        } else if (shape instanceof Shape.Fields record) {
            shape = record.withTypes(field -> rounded(field.type()));
        } else if (type.isOwnList()) {
            shape = new Shape.ListOf(rounded(type.element()), null);
        }
        return new Type(shape, type.presence());
    }

    /** The numbering of a variable's values. {@code name} is used if it is the first of its group. */
    Optional<Symbols> symbolsOf(RuleVariable variable, String name) {
        return typeOf(variable)
                .map(type ->
                        symbols.computeIfAbsent(groupOf(variable), unused -> new Symbols(symbols.size(), name, type)));
    }
}
