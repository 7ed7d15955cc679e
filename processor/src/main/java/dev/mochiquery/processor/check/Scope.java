package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Narrowing;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an expression can name, what is known about it, and which queries it stands in. */
final class Scope {
    static final Scope EMPTY = new Scope(null, Set.of(), List.of(), Map.of());

    private record Entry(String name, Term value, @Nullable Entry outer) {}

    private final @Nullable Entry innermost;
    private final Set<Object> present;
    private final List<QueryState> queries;
    private final Map<String, Functions.Declared> functions;

    private Scope(
            @Nullable Entry innermost,
            Set<Object> present,
            List<QueryState> queries,
            Map<String, Functions.Declared> functions) {
        this.functions = functions;
        this.innermost = innermost;
        this.present = present;
        this.queries = queries;
    }

    /** The value must be cheap to repeat: a variable, a literal, or a record of those. */
    Scope with(String name, Term value) {
        return new Scope(new Entry(name, value, innermost), present, queries, functions);
    }

    Scope inside(QueryState query) {
        return new Scope(innermost, present, Terms.concat(List.of(query), queries), functions);
    }

    /** The scope in which a condition is known to have had this outcome. */
    Scope given(Term condition, boolean outcome) {
        Set<Object> known = Narrowing.presentWhen(condition, outcome);
        if (present.containsAll(known)) {
            return this;
        }
        known.addAll(present);
        return new Scope(innermost, known, queries, functions);
    }

    /** The term, with a type that cannot be none if a test for that has been passed. */
    Term narrowed(Term term) {
        return term.type().canBeNone()
                        && !term.type().is(Shape.Basic.NONE)
                        && !present.isEmpty()
                        && present.contains(Terms.identity(term))
                ? new Term.Retype(term, term.type().with(Presence.ALWAYS))
                : term;
    }

    Optional<Term> find(String name) {
        for (Entry entry = innermost; entry != null; entry = entry.outer()) {
            if (entry.name().equals(name)) {
                return Optional.of(entry.value());
            }
        }
        return Optional.empty();
    }

    /** Nearest first. */
    Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (Entry entry = innermost; entry != null; entry = entry.outer()) {
            names.add(entry.name());
        }
        return names;
    }

    /** Innermost first. */
    List<QueryState> queries() {
        return queries;
    }

    Scope withFunction(String name, Functions.Declared function) {
        Map<String, Functions.Declared> all = new LinkedHashMap<>(functions);
        all.put(name, function);
        return new Scope(innermost, present, queries, all);
    }

    /** Calls and values have separate names. */
    Map<String, Functions.Declared> functions() {
        return functions;
    }
}
