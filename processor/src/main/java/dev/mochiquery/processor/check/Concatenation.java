package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts lists end to end, or chooses between two, without reading one that may be endless. */
final class Concatenation {
    private final Checker checker;

    Concatenation(Checker checker) {
        this.checker = checker;
    }

    /** One loop over the lists and one over each, so that what follows is written once. */
    Term of(List<Term> lists, Span span) {
        List<Term> sources = Terms.each(lists, list -> checker.lists.source(list, span, "What is joined"));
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
                && lists.stream().anyMatch(Lists::mayBeEndless)) {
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
                || lists.stream().noneMatch(Lists::mayBeEndless)) {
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
                .mapToObj(i -> Rows.of(Lists.mayBeEndless(sources.get(i)) ? sources.get(i) : parts.get(i), "element"))
                .<Term>map(rows -> new Query.Collect(
                        rows.steps(),
                        checker.coercions.convert(rows.element(), element, span),
                        iterator,
                        rows.origin()))
                .toList();
    }
}
