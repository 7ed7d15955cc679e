package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reduces the functions on lists and maps to steps, wherever they can work row by row. */
final class ListFunctions {
    static final List<Form> FORMS = List.of(
            new Form("map(list, x => value)", 2, (checker, call) -> map(call)),
            new Form(
                    "filter(list, x => condition)",
                    2,
                    (checker, call) ->
                            checker.listFunctions.filtered(call, true).toList()),
            new Form("flatten(lists)", 1, (checker, call) -> checker.listFunctions.flatten(call)),
            new Form("concat(list, ...)", 1, Integer.MAX_VALUE, (checker, call) -> checker.listFunctions.concat(call)),
            new Form("append(list, value)", 2, (checker, call) -> checker.listFunctions.append(call)),
            new Form(
                    "distinct(list)",
                    1,
                    (checker, call) -> call.rows(1).distinct().toList()),
            new Form("reverse(list)", 1, (checker, call) -> Lists.onCollection(ListOperation.REVERSE, call.list(0))),
            new Form(
                    "zip(list, list)",
                    2,
                    (checker, call) -> StreamTerms.isStream(call.list(0)) || StreamTerms.isStream(call.list(1))
                            ? checker.streams.pairs(StreamCall.Combinator.ZIP, call)
                            : zip(call)),
            new Form("len(list)", 1, (checker, call) -> checker.listFunctions.length(call)),
            new Form(
                    "contains(list, value)",
                    2,
                    (checker, call) ->
                            checker.membership.test(call.value(1), call.value(0), call.spanOf(0), call.span())),
            new Form("range([from,] to)", 1, 2, (checker, call) -> checker.listFunctions.range(call)),
            new Form(
                    "windowed(list, size[, step])",
                    2,
                    3,
                    (checker, call) -> checker.windows.of(
                            call.list(0),
                            call.value(1),
                            call.count() == 3 ? call.value(2) : Term.Constant.of(1),
                            call.span())),
            new Form(
                    "chunked(list, size)",
                    2,
                    (checker, call) -> checker.windows.of(call.list(0), call.value(1), null, call.span())),
            new Form("keys(map)", 1, (checker, call) -> checker.listFunctions.ofMap(call, "keySet")),
            new Form("values(map)", 1, (checker, call) -> checker.listFunctions.ofMap(call, "values")));

    private final Checker checker;

    ListFunctions(Checker checker) {
        this.checker = checker;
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
            return checker.concatenation.of(parts.children(), call.span());
        }
        Rows rows = Rows.of(parts, "part");
        Term inner = checker.lists.source(rows.element(), call.spanOf(0), "Each element that flatten reads");
        return inner.type().isError() ? inner : rows.flattened(inner).toList();
    }

    private Term concat(Invocation call) {
        if (call.values().stream().allMatch(value -> value.type().is(Shape.Basic.STRING))) {
            return call.values().stream()
                    .reduce((a, b) -> Term.Apply.of(Arithmetic.ADD, List.of(a, b), Shape.Basic.STRING, call.origin()))
                    .orElseThrow();
        }
        return checker.concatenation.of(
                IntStream.range(0, call.count()).mapToObj(call::list).toList(), call.span());
    }

    private Term append(Invocation call) {
        return checker.concatenation.of(
                List.of(call.list(0), checker.lists.literal(List.of(call.value(1)), call.spanOf(1))), call.span());
    }

    private static Term zip(Invocation call) {
        Rows rows = Rows.of(call.list(0), "first");
        Term other = call.list(1);
        if (Checker.anyError(List.of(rows.element(), other))) {
            return Term.ERROR;
        }
        Variable second = new Variable("second", other.type().element());
        return rows.then(new Step.Zip(second, Lists.iterable(other)))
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

    private Term ofMap(Invocation call, String view) {
        Term map = call.value(0);
        if (map.type().shape() instanceof Shape.Fields record) {
            return view.equals("values")
                    ? Bindings.using(
                            "record",
                            map,
                            held -> checker.lists.literal(
                                    Terms.each(record.fields(), field -> Term.Field.of(held, field)), call.span()))
                    : checker.lists.keysOf(record, call.span());
        }
        return map.type().shape() instanceof Shape.MapOf shape
                ? Rows.of(
                                FieldAccess.of(
                                        map, shape.javaClass().member(view).orElseThrow()),
                                view.equals("values") ? "value" : "key")
                        .toList()
                : checker.wrongType(map, call.spanOf(0), "What " + call.name() + " takes", "a map");
    }
}
