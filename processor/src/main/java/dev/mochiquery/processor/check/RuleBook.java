package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The facts and rules that are declared so far. None is checked until a query reaches it. */
final class RuleBook {
    /** The declarations of one text. */
    static final class Chapter {
        /** What its declarations so far let a term name. */
        Scope scope;

        Chapter(Scope scope) {
            this.scope = scope;
        }
    }

    record Entry(Declaration declaration, Declaration.Atom head, Chapter chapter) {}

    private final Map<String, List<Entry>> entries = new LinkedHashMap<>();

    /** The parameters that have rows. Shared rules see these, and no others. */
    private final Map<String, Term> sources = new LinkedHashMap<>();

    private Chapter latest = new Chapter(Scope.EMPTY);

    /** The queries whose rules are being checked. */
    final Set<Span> open = new HashSet<>();

    void addParameter(Variable parameter) {
        if (hasRows(parameter.type())) {
            sources.put(parameter.name(), new Term.Ref(parameter));
        }
    }

    private static boolean hasRows(Type type) {
        return type.isList()
                || type.shape() instanceof Shape.MapOf
                || (type.shape() instanceof Shape.Instance instance
                        && instance.javaClass().elements().isPresent());
    }

    Chapter add(List<Declaration> declarations, Scope scope) {
        latest = new Chapter(scope);
        for (Declaration declaration : declarations) {
            Declaration.Atom head = declaration.head();
            if (head != null) {
                entries.computeIfAbsent(head.relation().text(), unused -> new ArrayList<>())
                        .add(new Entry(declaration, head, latest));
            }
        }
        return latest;
    }

    List<Entry> entriesOf(String relation) {
        return entries.getOrDefault(relation, List.of());
    }

    /** The scope of a rule's expressions. */
    Scope withSources(Scope scope) {
        Scope all = scope;
        for (Map.Entry<String, Term> source : sources.entrySet()) {
            all = scope.find(source.getKey()).isPresent() ? all : all.with(source.getKey(), source.getValue());
        }
        return all;
    }

    /** Where a relation's name finds a parameter or a let. */
    Scope outermost() {
        return withSources(latest.scope);
    }

    boolean isSource(String name) {
        return outermost().find(name).filter(value -> hasRows(value.type())).isPresent();
    }

    /** Whether it names a let that has an error, in which case nothing is known about its rows. */
    boolean isBroken(String name) {
        return outermost().find(name).filter(value -> hasError(value.type())).isPresent();
    }

    private static boolean hasError(Type type) {
        return type.shape() instanceof Shape.Fields record
                ? record.fields().stream().anyMatch(field -> hasError(field.type()))
                : type.isError() || (type.isOwnList() && hasError(type.element()));
    }

    boolean has(String relation) {
        return entries.containsKey(relation) || isSource(relation);
    }

    Set<String> names() {
        Set<String> names = new LinkedHashSet<>(entries.keySet());
        outermost().names().stream().filter(this::isSource).forEach(names::add);
        return names;
    }
}
