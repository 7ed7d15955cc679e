package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Makes lists, and reads other values as lists. */
final class Lists {
    private final Checker checker;

    Lists(Checker checker) {
        this.checker = checker;
    }

    /** The term as a list to read rows from, or an error. */
    Term source(Term term, Span span, String role) {
        return asListOrEmpty(term, span).orElseGet(() -> checker.wrongType(term, span, role, "a list"));
    }

    /** As {@link #asList}, and the literal {@code none} is an empty one. */
    Optional<Term> asListOrEmpty(Term term, Span span) {
        return term.type().is(Shape.Basic.NONE) ? Optional.of(literal(List.of(), span)) : asList(term);
    }

    /** The names of a record literal's fields. */
    Term keysOf(Shape.Fields record, Span span) {
        return literal(Terms.each(record.names(), name -> new Term.Constant(name, Type.STRING)), span);
    }

    /** Whether it is a list or a group, as opposed to a map or an object that can merely be read as a list. */
    static boolean isListLike(Term term) {
        return term.type().isList()
                || (term.type().shape() instanceof Shape.Fields group && group.role() == Shape.Role.GROUP);
    }

    static Optional<Term> asList(Term term) {
        Type type = term.type();
        if (isListLike(term)) {
            return type.isList() ? Optional.of(term) : FieldAccess.ofRecord(term, "items");
        }
        if (type.shape() instanceof Shape.MapOf map) {
            // A local for the entries themselves could not be typed if the map has a wildcard.
            return Optional.of(Bindings.using("map", term, held -> entries(held, map)));
        }
        return type.shape() instanceof Shape.Instance instance
                ? instance.javaClass()
                        .elements()
                        .map(container ->
                                new Term.Retype(term, new Type(container.type().shape(), type.presence())))
                : Optional.empty();
    }

    private static Term entries(Term term, Shape.MapOf map) {
        Rows rows =
                Rows.of(FieldAccess.of(term, map.javaClass().member("entrySet").orElseThrow()), "entry");
        Term entry = new Term.Retype(rows.element(), rows.element().type().with(Presence.ALWAYS));
        return rows.selecting(new Term.RecordOf(List.of(
                        new Term.RecordOf.Entry(
                                "key", FieldAccess.of(entry, new Member("key", "getKey()", map.key(), null))),
                        new Term.RecordOf.Entry(
                                "value", FieldAccess.of(entry, new Member("value", "getValue()", map.value(), null))))))
                .toList();
    }

    Term literal(List<Term> elements, Span span) {
        Coercions.Unified unified = checker.coercions.unify(
                elements, span, (a, b) -> TypeProblems.noCommonType(span, "The elements of a list", a, b));
        return unified.failed() ? Term.ERROR : new Term.ListOf(unified.terms(), Type.listOf(unified.type()));
    }

    /** A value that is about to become part of another, where nothing counts how often it is read. */
    static Term rereadable(Term value) {
        return value.type().isOneShot() ? Rows.of(value, "element").toList() : value;
    }

    static boolean mayBeEndless(Term list) {
        return Terms.any(list, node -> node instanceof Term term && term.type().isOneShot());
    }

    /** A list that is only ever read through its iterator. A query stays lazy, so that its source may be endless. */
    static Term iterable(Term list) {
        if (list instanceof Query.Collect query && list.type().isOwnList() && mayBeEndless(list)) {
            return new Query.Collect(
                    query.steps(),
                    query.select(),
                    Type.of(new Shape.ListOf(query.type().element(), null, Container.Kind.ITERATOR)),
                    query.origin());
        }
        return list.type().isHeldIn(Container.Kind.ARRAY)
                ? Rows.of(list, "element").toList()
                : list;
    }

    /** Applies an operation that takes a Java collection and gives a {@code List} of the same elements. */
    static Term onCollection(ListOperation operation, Term list) {
        if (list.type().isError()) {
            return list;
        }
        Term collection = list.type().isOwnList() || list.type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET)
                ? list
                : Rows.of(list, "element").toList();
        return Term.Apply.of(
                operation, List.of(collection), listLike(collection, Container::asInferredList), Origin.NOWHERE);
    }

    /** A list of the same elements. {@code held} gives its Java type, unless the query has made the first list too. */
    static Shape listLike(Term list, UnaryOperator<Container> held) {
        Shape.ListOf shape = (Shape.ListOf) list.type().shape();
        return shape.container() == null
                ? new Shape.ListOf(shape.element(), null)
                : held.apply(shape.container()).type().shape();
    }
}
