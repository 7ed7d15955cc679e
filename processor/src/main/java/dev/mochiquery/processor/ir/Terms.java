package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Traversals of terms. They use loops rather than streams, which take many stack frames for each level of a tree. */
public final class Terms {
    private Terms() {}

    public static <A, B> List<B> each(List<? extends A> items, Function<? super A, ? extends B> change) {
        List<B> changed = new ArrayList<>(items.size());
        for (A item : items) {
            changed.add(change.apply(item));
        }
        return Collections.unmodifiableList(changed);
    }

    public static <A> List<A> concat(List<? extends A> first, List<? extends A> second) {
        List<A> all = new ArrayList<>(first);
        all.addAll(second);
        return Collections.unmodifiableList(all);
    }

    public static List<Variable> boundBy(List<? extends Node> nodes) {
        List<Variable> bound = new ArrayList<>();
        nodes.forEach(node -> bound.addAll(node.binds()));
        return bound;
    }

    /** Visits a node and every term in it, outer ones first. */
    public static void visit(Node node, Consumer<Node> action) {
        action.accept(node);
        for (Term child : node.children()) {
            visit(child, action);
        }
    }

    public static boolean any(Node node, Predicate<Node> test) {
        if (test.test(node)) {
            return true;
        }
        for (Term child : node.children()) {
            if (any(child, test)) {
                return true;
            }
        }
        return false;
    }

    /** Changes every term, inner ones first. */
    public static Term rewrite(Term term, UnaryOperator<Term> change) {
        return change.apply(term.map(child -> rewrite(child, change)));
    }

    public static Term substitute(Term term, Map<Variable, Term> values) {
        return rewrite(term, inner -> inner instanceof Term.Ref ref ? values.getOrDefault(ref.variable(), ref) : inner);
    }

    /** The variables that the nodes read and do not bind, in order of use. */
    public static Set<Variable> freeIn(Collection<? extends Node> nodes) {
        Set<Variable> read = new LinkedHashSet<>();
        Set<Variable> bound = new HashSet<>();
        for (Node root : nodes) {
            visit(root, node -> {
                bound.addAll(node.binds());
                if (node instanceof Term.Ref ref) {
                    read.add(ref.variable());
                }
            });
        }
        read.removeAll(bound);
        return read;
    }

    public static boolean reads(Node node, Collection<Variable> variables) {
        return any(node, inner -> inner instanceof Term.Ref ref && variables.contains(ref.variable()));
    }

    public static boolean canFail(Node node) {
        return any(node, Node::canFail);
    }

    public static boolean runsUserCode(Node node) {
        return any(node, Node::runsUserCode);
    }

    /** The parts of a condition that must all hold, in order. */
    public static List<Term> conjuncts(Term condition) {
        if (condition instanceof Term.Logical logical && logical.all()) {
            List<Term> parts = new ArrayList<>();
            logical.operands().forEach(operand -> parts.addAll(conjuncts(operand)));
            return parts;
        }
        return condition.equals(Term.TRUE) ? List.of() : List.of(condition);
    }

    /** The alternatives of a condition, in order. */
    public static List<Term> disjuncts(Term condition) {
        if (condition instanceof Term.Logical logical && !logical.all()) {
            List<Term> parts = new ArrayList<>();
            logical.operands().forEach(operand -> parts.addAll(disjuncts(operand)));
            return parts;
        }
        return List.of(condition);
    }

    public static Term all(List<Term> conditions) {
        if (conditions.size() < 2) {
            return conditions.isEmpty() ? Term.TRUE : conditions.get(0);
        }
        return new Term.Logical(true, List.copyOf(conditions));
    }

    /** The term without what the checker has noted about it. */
    public static Term bare(Term term) {
        return term instanceof Term.Retype retype ? bare(retype.value()) : term;
    }

    /** Whether the term only names a value, or a field of one, and so costs nothing to repeat. */
    public static boolean isPath(Term term) {
        Term bare = bare(term);
        return bare instanceof Term.Ref
                || bare instanceof Term.Constant
                || bare instanceof Term.Static
                || bare instanceof ColumnRead
                || (bare instanceof Term.Field field && isPath(field.target()));
    }

    /** A name for a variable that holds the term's value. */
    public static String hint(Term term, String otherwise) {
        Term bare = bare(term);
        if (bare instanceof Term.Apply apply && apply.arguments().size() == 1) {
            return hint(apply.arguments().get(0), otherwise);
        }
        if (bare instanceof ColumnRead read) {
            return read.column().name();
        }
        if (bare instanceof Term.Require require) {
            return hint(require.value(), otherwise);
        }
        if (bare instanceof Term.Call call) {
            return call.method().name();
        }
        if (bare instanceof Term.Field field) {
            return field.name();
        }
        return bare instanceof Term.Ref ref ? ref.variable().name() : otherwise;
    }

    /** The Java type of the field or the parameter that the term is, if it is nothing more. */
    public static @Nullable JavaType declaredType(Term term) {
        Term bare = bare(term);
        if (bare instanceof Term.Field field && field.member() != null) {
            return field.member().type();
        }
        return bare instanceof Term.Ref ref ? ref.variable().declared() : null;
    }

    /** The same for a value wherever it is written, whatever was known about it there. */
    public static Object identity(Term term) {
        Term bare = bare(term);
        if (bare instanceof Query query) {
            return QueryIdentity.of(query);
        }
        if (bare instanceof Term.Apply apply) {
            return List.of(apply.operation(), apply.type().shape(), each(apply.arguments(), Terms::identity));
        }
        return bare instanceof Term.Field field ? List.of(identity(field.target()), field.name()) : bare;
    }

    public static int countReads(Node node, Variable variable) {
        int count = node instanceof Term.Ref ref && ref.variable() == variable ? 1 : 0;
        for (Term child : node.children()) {
            count += countReads(child, variable);
        }
        return count;
    }

    /** Whether it has variables of its own, and so cannot stand in two places. */
    public static boolean bindsAnything(Node node) {
        return any(node, inner -> !inner.binds().isEmpty());
    }

    /** The fields that are read of a variable, unless it is also read whole. */
    public static Optional<Set<String>> fieldsRead(Node node, Variable variable) {
        List<String> fields = new ArrayList<>();
        visit(node, inner -> {
            if (inner instanceof Term.Field field
                    && bare(field.target()) instanceof Term.Ref ref
                    && ref.variable() == variable) {
                fields.add(field.name());
            }
        });
        return fields.size() == countReads(node, variable) ? Optional.of(Set.copyOf(fields)) : Optional.empty();
    }

    /** Several keys are one record. */
    public static Term asOneKey(List<? extends Term> keys) {
        return keys.size() == 1 ? keys.get(0) : Term.RecordOf.holding(keys);
    }
}
