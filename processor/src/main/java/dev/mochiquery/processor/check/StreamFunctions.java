package dev.mochiquery.processor.check;

import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamCall.Combinator;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The functions that combine streams or depend on time. A list among their arguments is read as a stream. */
final class StreamFunctions {
    static final List<Form> FORMS = List.of(
            new Form("merge(stream, ...)", 1, Integer.MAX_VALUE, (checker, call) -> checker.streams.merge(call)),
            new Form(
                    "combine_latest(stream, stream)",
                    2,
                    (checker, call) -> checker.streams.pairs(Combinator.COMBINE_LATEST, call)),
            new Form(
                    "combineLatest(stream, stream)",
                    2,
                    (checker, call) -> checker.streams.pairs(Combinator.COMBINE_LATEST, call)),
            new Form(
                    "debounce(stream, duration)",
                    2,
                    (checker, call) -> checker.streams.timed(Combinator.DEBOUNCE, call)),
            new Form(
                    "throttle(stream, duration)",
                    2,
                    (checker, call) -> checker.streams.timed(Combinator.THROTTLE, call)),
            new Form(
                    "window(stream, duration)",
                    2,
                    (checker, call) -> checker.windows.of(call.list(0), call.value(1), null, call.span())),
            new Form("distinct_until_changed(list)", 1, (checker, call) -> {
                Rows rows = call.rows(1);
                return rows.then(new Step.Changes(rows.element())).toList();
            }));

    private final Checker checker;

    StreamFunctions(Checker checker) {
        this.checker = checker;
    }

    private Term merge(Invocation call) {
        List<Term> lists = IntStream.range(0, call.count()).mapToObj(call::list).toList();
        if (lists.size() == 1 && isListOfStreams(lists.get(0))) {
            return joined(Combinator.MERGE, lists.get(0).children(), call.span());
        }
        if (Checker.anyError(lists)
                || lists.size() > 1
                || !lists.get(0).type().element().isList()) {
            return joined(Combinator.MERGE, lists, call.span());
        }
        Rows outer = Rows.at(lists.get(0), "stream", call.spanOf(0));
        Term inner = Envelopes.stream(outer.element(), call.spanOf(0));
        Term streams = StreamTerms.of((Query.Collect) outer.selecting(inner).toList());
        return Envelopes.contentsOf(
                new StreamCall(Combinator.MERGE_ALL, List.of(streams), inner.type(), call.origin()));
    }

    /** Whether it is written as {@code [s, t]}. */
    static boolean isListOfStreams(Term list) {
        return list instanceof Term.ListOf literal
                && literal.elements().stream().anyMatch(StreamTerms::isStream);
    }

    /** Streams whose elements become one type. */
    Term joined(Combinator combinator, List<Term> lists, Span span) {
        List<Rows> parts = Terms.each(lists, list -> Rows.at(list, "element", span));
        Coercions.Unified elements = checker.coercions.unify(
                Terms.each(parts, Rows::element), span, (a, b) -> TypeProblems.noCommonType(span, "The streams", a, b));
        if (elements.failed()) {
            return Term.ERROR;
        }
        List<Term> carried = Terms.each(elements.terms(), element -> Envelopes.around(element, elements.type()));
        Type type = Type.streamOf(elements.type().canBeNone() ? carried.get(0).type() : elements.type());
        List<Term> streams = new ArrayList<>();
        for (Rows part : parts) {
            streams.add(new Query.Collect(part.steps(), carried.get(streams.size()), type, new Origin(span)));
        }
        return Envelopes.contentsOf(new StreamCall(combinator, streams, type, new Origin(span)));
    }

    Term pairs(Combinator combinator, Invocation call) {
        List<Term> lists = List.of(call.list(0), call.list(1));
        if (Checker.anyError(lists)) {
            return Term.ERROR;
        }
        Term first = Envelopes.stream(lists.get(0), call.spanOf(0));
        Term second = Envelopes.stream(lists.get(1), call.spanOf(1));
        Shape pair = new Shape.Fields(List.of(
                new Shape.Field("first", first.type().element()),
                new Shape.Field("second", second.type().element())));
        Rows pairs = Rows.of(
                new StreamCall(combinator, List.of(first, second), Type.streamOf(Type.of(pair)), call.origin()),
                "pair");
        return pairs.selecting(RecordFitter.spelledOut(pairs.element()).map(Envelopes::opened))
                .toList();
    }

    private Term timed(Combinator combinator, Invocation call) {
        Term list = call.list(0);
        Term duration = checker.windows.duration(call.value(1), "The time of " + call.name(), call.spanOf(1));
        if (Checker.anyError(List.of(list, duration))) {
            return Term.ERROR;
        }
        Term stream = Envelopes.stream(list, call.spanOf(0));
        return Envelopes.contentsOf(
                new StreamCall(combinator, List.of(stream, duration), stream.type(), call.origin()));
    }
}
