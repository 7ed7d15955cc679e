package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.builtin.TextOperation;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;

/** Checks {@code a[i]} and {@code a[i:j]}. */
final class Indexing {
    private final Checker checker;

    Indexing(Checker checker) {
        this.checker = checker;
    }

    Term index(Expr.Index written, Scope scope) {
        Term target = checker.check(written.target(), scope);
        Term index = checker.check(written.index(), scope);
        Span span = written.span();
        if (Checker.anyError(List.of(target, index))) {
            return Term.ERROR;
        }
        if (target.type().shape() instanceof Shape.MapOf map) {
            Term key = checker.membership.key(index, map.key(), written.index().span());
            return key.type().isError()
                    ? key
                    : new Term.Apply(
                            ListOperation.GET,
                            List.of(target, key),
                            map.value().type().with(Presence.OPTIONAL),
                            new Origin(span));
        }
        if (index.type().is(Shape.Basic.STRING)
                && !target.type().isList()
                && !target.type().is(Shape.Basic.STRING)) {
            return byName(target, index, written);
        }
        Term position = position(index, written.index().span());
        if (position.type().isError()) {
            return position;
        }
        if (target.type().is(Shape.Basic.STRING)) {
            return written.isLenient() ? orNone(target, position, span) : at(target, position, span);
        }
        Term list = checker.lists.source(target, written.target().span(), "What is indexed");
        if (list.type().isError()) {
            return list;
        }
        Term indexable = list.type().isHeldIn(Container.Kind.ARRAY) ? list : indexable(list);
        return written.isLenient() ? orNone(indexable, position, span) : at(indexable, position, span);
    }

    private static Term at(Term list, Term position, Span span) {
        if (list.type().is(Shape.Basic.STRING)) {
            return Term.Apply.of(TextOperation.AT, List.of(list, position), Shape.Basic.STRING, new Origin(span));
        }
        Type element = list.type().element();
        return new Term.Apply(
                ListOperation.AT,
                List.of(list, position),
                element.orNoneIf(list.type().presence())
                        .orNoneIf(position.type().presence()),
                new Origin(span));
    }

    private static Term orNone(Term list, Term position, Span span) {
        return Bindings.using(
                "list",
                list,
                held -> Bindings.using("index", position, index -> {
                    Term element = at(held, index, span);
                    Type type = element.type().orNoneIf(Presence.UNCHECKED);
                    Term isInside = Term.Apply.of(
                            ListOperation.HAS_INDEX, List.of(held, index), Shape.Basic.BOOL, new Origin(span));
                    return new Term.If(isInside, element, Term.Constant.none(type), type);
                }));
    }

    /** A record can be read as a map of its fields. */
    private Term byName(Term target, Term name, Expr.Index written) {
        if (name instanceof Term.Constant constant && constant.value() instanceof String text) {
            return checker.fields.read(target, new Word(text, written.index().span()));
        }
        if (!(target.type().shape() instanceof Shape.Fields record)) {
            return checker.wrongType(
                    target, written.target().span(), "What a string indexes", "a map or a record literal");
        }
        return Bindings.using(
                "record",
                target,
                held -> Bindings.using(
                        "name",
                        name,
                        key -> checker.conditionals.firstOf(
                                Terms.each(
                                        record.names(),
                                        each -> checker.operators.compare(
                                                Comparison.EQUAL,
                                                key,
                                                new Term.Constant(each, Type.STRING),
                                                written.span())),
                                Terms.concat(
                                        Terms.each(record.fields(), field -> Term.Field.of(held, field)),
                                        List.of(Term.NONE)),
                                written.span())));
    }

    Term slice(Expr.Slice written, Scope scope) {
        Term target = checker.check(written.target(), scope);
        Term from = written.from() == null
                ? Term.Constant.of(0)
                : position(checker.check(written.from(), scope), written.from().span());
        Term to = written.to() == null
                ? Term.Constant.of(Long.MAX_VALUE)
                : position(checker.check(written.to(), scope), written.to().span());
        if (target.type().is(Shape.Basic.STRING)) {
            return checker.scalars
                    .resolve("substring", List.of(target, from, to), written.span())
                    .orElseThrow();
        }
        Term list = checker.lists.source(target, written.target().span(), "What is sliced");
        if (Checker.anyError(List.of(list, from, to))) {
            return Term.ERROR;
        }
        Term indexable = indexable(list);
        return Term.Apply.of(
                ListOperation.SLICE,
                List.of(indexable, from, to),
                indexable.type().shape(),
                new Origin(written.span()));
    }

    private Term position(Term index, Span span) {
        return index.type().isInt() ? index : checker.wrongType(index, span, "An index", "an int");
    }

    private static Term indexable(Term list) {
        return list.type().isOwnList() ? list : Lists.onCollection(ListOperation.INDEXABLE, list);
    }
}
