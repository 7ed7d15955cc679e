package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reduces list literals, list functions and set operators to steps, wherever they can work row by row. */
final class ListFunctions {
    static final List<Form> FORMS = List.of(
            new Form("map(list, x => value)", 2, (checker, call) -> map(call)),
            new Form(
                    "filter(list, x => condition)",
                    2,
                    (checker, call) -> checker.lists.filtered(call, true).toList()),
            new Form("flatten(lists)", 1, (checker, call) -> checker.lists.flatten(call)),
            new Form("concat(list, ...)", 1, Integer.MAX_VALUE, (checker, call) -> checker.lists.concat(call)),
            new Form("append(list, value)", 2, (checker, call) -> checker.lists.append(call)),
            new Form(
                    "distinct(list)",
                    1,
                    (checker, call) -> distinct(call.rows(1)).toList()),
            new Form("reverse(list)", 1, (checker, call) -> onCollection(ListOperation.REVERSE, call.list(0))),
            new Form(
                    "zip(list, list)",
                    2,
                    (checker, call) -> StreamTerms.isStream(call.list(0)) || StreamTerms.isStream(call.list(1))
                            ? checker.streams.pairs(StreamCall.Combinator.ZIP, call)
                            : zip(call)),
            new Form("len(list)", 1, (checker, call) -> checker.lists.length(call)),
            new Form(
                    "contains(list, value)",
                    2,
                    (checker, call) ->
                            checker.membership.test(call.value(1), call.value(0), call.spanOf(0), call.span())),
            new Form("range([from,] to)", 1, 2, (checker, call) -> checker.lists.range(call)),
            new Form(
                    "windowed(list, size[, step])",
                    2,
                    3,
                    (checker, call) -> checker.lists.windows(
                            call.list(0),
                            call.value(1),
                            call.count() == 3 ? call.value(2) : Term.Constant.of(1),
                            call.span())),
            new Form(
                    "chunked(list, size)",
                    2,
                    (checker, call) -> checker.lists.windows(call.list(0), call.value(1), null, call.span())),
            new Form("keys(map)", 1, (checker, call) -> checker.lists.ofMap(call, "keySet")),
            new Form("values(map)", 1, (checker, call) -> checker.lists.ofMap(call, "values")));

    private final Checker checker;

    ListFunctions(Checker checker) {
        this.checker = checker;
    }

    Term literal(List<Term> elements, Span span) {
        Coercions.Unified unified = checker.coercions.unify(
                elements, span, (a, b) -> TypeProblems.noCommonType(span, "The elements of a list", a, b));
        return unified.failed() ? Term.ERROR : new Term.ListOf(unified.terms(), Type.listOf(unified.type()));
    }

    /** A value that is about to become part of another, where nothing counts how often it is read. */
    Term rereadable(Term value) {
        return value.type().isOneShot() ? Rows.of(value, "element").toList() : value;
    }

    private static Term map(Invocation call) {
        Rows rows = call.rows(1);
        Term value = call.apply(1, rows.element());
        return rows.element().type().isError()
                ? Term.ERROR
                : new Rows(rows.steps(), value, new Origin(call.spanOf(1))).toList();
    }

    /** The rows for which the call's lambda has the given outcome. */
    Rows filtered(Invocation call, boolean outcome) {
        Rows rows = call.rows(1);
        Term condition = checker.conditionals.condition(call.apply(1, rows.element()), call.spanOf(1));
        return rows.then(new Step.Filter(outcome ? condition : new Term.Not(condition)))
                .selecting(call.scope().given(condition, outcome).narrowed(rows.element()));
    }

    private Term flatten(Invocation call) {
        Term parts = call.list(0);
        if (StreamFunctions.isListOfStreams(parts)) {
            return concat(parts.children(), call.span());
        }
        Rows rows = Rows.of(parts, "part");
        Term inner = checker.expressions.source(rows.element(), call.spanOf(0), "Each element that flatten reads");
        return inner.type().isError() ? inner : rows.flattened(inner).toList();
    }

    private Term concat(Invocation call) {
        if (call.values().stream().allMatch(value -> value.type().is(Shape.Basic.STRING))) {
            return call.values().stream()
                    .reduce((a, b) -> Term.Apply.of(Arithmetic.ADD, List.of(a, b), Shape.Basic.STRING, call.origin()))
                    .orElseThrow();
        }
        return concat(IntStream.range(0, call.count()).mapToObj(call::list).toList(), call.span());
    }

    private Term append(Invocation call) {
        return concat(List.of(call.list(0), literal(List.of(call.value(1)), call.spanOf(1))), call.span());
    }

    /** One loop over the lists and one over each, so that what follows is written once. */
    Term concat(List<Term> lists, Span span) {
        List<Term> sources = Terms.each(lists, list -> checker.expressions.source(list, span, "What is joined"));
        if (sources.stream().anyMatch(StreamTerms::isStream)) {
            return checker.streams.joined(StreamCall.Combinator.CONCAT, sources, span);
        }
        Coercions.Unified parts =
                checker.coercions.unify(sources, span, (a, b) -> TypeProblems.noCommonType(span, "The lists", a, b));
        if (parts.failed()) {
            return Term.ERROR;
        }
        boolean wouldBeCopied =
                parts.terms().stream().anyMatch(part -> !part.type().isOneShot());
        boolean mustBeClosed = sources.stream().anyMatch(Ownership::owns);
        if ((wouldBeCopied || mustBeClosed || checker.hasLazyResult())
                && lists.stream().anyMatch(ListFunctions::mayBeEndless)) {
            return chained(sources, parts, span);
        }
        Rows rows = Rows.of(new Term.ListOf(parts.terms(), Type.listOf(parts.type())), "part");
        return rows.flattened(rows.element()).toList();
    }

    /** Lists that may be endless, as one source: none is copied, and a lazy result pauses only in its outermost loop. */
    private Term chained(List<Term> sources, Coercions.Unified parts, Span span) {
        Term all = iterators(sources, parts, span).stream()
                .reduce((a, b) -> Term.Apply.of(
                        ListOperation.CHAIN, List.of(a, b), a.type().shape(), Origin.NOWHERE))
                .orElseThrow();
        return Rows.of(all, "element").toList();
    }

    /** One of two lists, for a lazy result, if one may be endless and so must not be copied to be like the other. */
    Optional<Term> lazyChoice(Term condition, List<Term> lists, Coercions.Unified branches, Span span) {
        if (!checker.hasLazyResult()
                || branches.type().isOneShot()
                || !lists.stream()
                        .allMatch(list -> list.type().isList() && !list.type().isOptional())
                || lists.stream().noneMatch(ListFunctions::mayBeEndless)) {
            return Optional.empty();
        }
        List<Term> both = iterators(lists, branches, span);
        Term chosen =
                new Term.If(condition, both.get(0), both.get(1), both.get(0).type());
        return Optional.of(Rows.of(chosen, "element").toList());
    }

    private List<Term> iterators(List<Term> sources, Coercions.Unified parts, Span span) {
        Type element = parts.type().element();
        Type iterator = Type.of(new Shape.ListOf(element, null, Container.Kind.ITERATOR));
        return IntStream.range(0, sources.size())
                // Converting a list as a whole would read it to its end.
                .mapToObj(i -> Rows.of(mayBeEndless(sources.get(i)) ? sources.get(i) : parts.get(i), "element"))
                .<Term>map(rows -> new Query.Collect(
                        rows.steps(),
                        checker.coercions.convert(rows.element(), element, span),
                        iterator,
                        rows.origin()))
                .toList();
    }

    private static boolean mayBeEndless(Term list) {
        return Terms.any(list, node -> node instanceof Term term && term.type().isOneShot());
    }

    private static Rows distinct(Rows rows) {
        return rows.then(new Step.Distinct(rows.element()));
    }

    /** An operand of a set operator, as a list. */
    Term side(Term operand, Expr written, Expr.Binary operation) {
        return checker.expressions.source(
                operand, written.span(), "Each side of '" + operation.operator().spelling() + "'");
    }

    Term union(List<Term> sides, Expr.Binary last) {
        Term all = concat(sides, last.span());
        return last.operator() == Operator.UNION
                ? distinct(Rows.of(all, "element")).toList()
                : all;
    }

    Term setOperation(Term left, Term right, Expr.Binary written) {
        Operator operator = written.operator();
        Term first = side(left, written.left(), written);
        Term second = side(right, written.right(), written);
        Span span = written.span();
        if (Checker.anyError(List.of(first, second))) {
            return Term.ERROR;
        }
        if (operator == Operator.UNION || operator == Operator.UNION_ALL) {
            return union(List.of(first, second), written);
        }
        Rows kept = Rows.of(checker.literals.adapt(first, second.type(), span), "element")
                .repeatable("element");
        Rows other = Rows.of(checker.literals.adapt(second, first.type(), span), "other");
        Coercions.Unified keys = checker.coercions.unify(
                List.of(kept.element(), other.element()), span, (a, b) -> TypeProblems.neverEqual(span, a, b));
        if (keys.failed()) {
            return Term.ERROR;
        }
        boolean keepsCommon = operator == Operator.INTERSECT || operator == Operator.INTERSECT_ALL;
        boolean all = operator == Operator.INTERSECT_ALL || operator == Operator.EXCEPT_ALL;
        Rows rows = kept.selecting(keys.get(0)).repeatable("element");
        return rows.then(new Step.SetFilter(
                        keepsCommon,
                        all,
                        rows.element(),
                        other.selecting(keys.get(1)).toList(),
                        keys.type()))
                .toList();
    }

    private static Term zip(Invocation call) {
        Rows rows = Rows.of(call.list(0), "first");
        Term other = call.list(1);
        if (Checker.anyError(List.of(rows.element(), other))) {
            return Term.ERROR;
        }
        Variable second = new Variable("second", other.type().element());
        return rows.then(new Step.Zip(second, iterable(other)))
                .selecting(new Term.RecordOf(List.of(
                        new Term.RecordOf.Entry("first", rows.element()),
                        new Term.RecordOf.Entry("second", new Term.Ref(second)))))
                .toList();
    }

    private Term length(Invocation call) {
        if (call.value(0).type().shape() instanceof Shape.Fields record && record.role() == Shape.Role.PLAIN) {
            return Term.Constant.of(record.fields().size());
        }
        Term list = call.list(0);
        return list.type().isError()
                ? list
                : Rows.of(list, "element").selecting(Term.TRUE).fold(Summary.COUNT, Type.COUNT, call.origin());
    }

    private Term range(Invocation call) {
        List<Term> ends = new ArrayList<>();
        for (Term end : call.values()) {
            ends.add(
                    end.type().isInt()
                            ? end
                            : checker.wrongType(end, call.spanOf(ends.size()), "An end of a range", "an int"));
        }
        if (Checker.anyError(ends)) {
            return Term.ERROR;
        }
        return Rows.of(
                        new Term.Range(ends.size() == 1 ? Term.Constant.of(0) : ends.get(0), ends.get(ends.size() - 1)),
                        "number")
                .toList();
    }

    /** A list that is only ever read through its iterator. A query stays lazy, so that its source may be endless. */
    private static Term iterable(Term list) {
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

    /** {@code given} is the step from one to the next. Without one they follow each other, and the last may be short. */
    Term windows(Term list, Term size, @Nullable Term given, Span span) {
        if (StreamTerms.isStream(list) || size.type().is(Duration.class)) {
            return WindowClause.lists(checker, list, size, given, span);
        }
        boolean keepsShort = given == null;
        Term step = given == null ? size : given;
        Term checkedSize = positive(size, "A window's size", span);
        Term checkedStep = step == size ? checkedSize : positive(step, "A window's step", span);
        if (Checker.anyError(List.of(list, checkedSize, checkedStep))) {
            return Term.ERROR;
        }
        Term source = iterable(list);
        Shape windows = new Shape.ListOf(Type.of(listLike(source, Container::asList)), null, Container.Kind.ITERATOR);
        return Bindings.using(
                "size",
                checkedSize,
                held -> Rows.of(
                                Term.Apply.of(
                                        ListOperation.WINDOWS,
                                        List.of(
                                                source,
                                                held,
                                                step == size ? held : checkedStep,
                                                keepsShort ? Term.TRUE : Term.FALSE),
                                        windows,
                                        new Origin(span)),
                                "window")
                        .toList());
    }

    Term positive(Term number, String role, Span span) {
        if (!(number.type().shape() instanceof Shape.Int range)) {
            return checker.wrongType(number, span, role, "an int");
        }
        return range.max() <= 0
                ? checker.fail(TypeProblems.badValue(span, role, "positive"))
                : checker.fitter.required(number, role, "an int", span);
    }

    private Term ofMap(Invocation call, String view) {
        Term map = call.value(0);
        if (map.type().shape() instanceof Shape.Fields record) {
            return view.equals("values")
                    ? Bindings.using(
                            "record",
                            map,
                            held -> literal(
                                    Terms.each(record.fields(), field -> Term.Field.of(held, field)), call.span()))
                    : literal(Terms.each(record.names(), name -> new Term.Constant(name, Type.STRING)), call.span());
        }
        return map.type().shape() instanceof Shape.MapOf shape
                ? Rows.of(
                                FieldAccess.of(
                                        map, shape.javaClass().member(view).orElseThrow()),
                                view.equals("values") ? "value" : "key")
                        .toList()
                : checker.wrongType(map, call.spanOf(0), "What " + call.name() + " takes", "a map");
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
    private static Shape listLike(Term list, UnaryOperator<Container> held) {
        Shape.ListOf shape = (Shape.ListOf) list.type().shape();
        return shape.container() == null
                ? new Shape.ListOf(shape.element(), null)
                : held.apply(shape.container()).type().shape();
    }
}
