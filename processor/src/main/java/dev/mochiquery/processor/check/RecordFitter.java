package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.diagnostic.Suggestions;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Fills a Java record or class from a record literal, by name. */
final class RecordFitter {
    private final Checker checker;

    RecordFitter(Checker checker) {
        this.checker = checker;
    }

    Term fill(Term record, JavaClass target, Place place) {
        Shape.Fields shape = (Shape.Fields) record.type().shape();
        List<Shape.Field> whole = shape.fields().stream()
                .filter(field -> field.type().javaClass() != null
                        && field.type().javaClass().isAssignableTo(target))
                .toList();
        if (shape.role() == Shape.Role.VARIABLES && whole.size() == 1) {
            // A let before a grouping makes each row a record of several variables, but only one can be meant.
            return Term.Field.of(record, whole.get(0));
        }
        List<String> names = shape.names();
        Optional<Factory> factory = target.factories().stream()
                .filter(each -> !each.inputs().isEmpty() || names.isEmpty() || target.isRecord())
                .min(Comparator.comparingLong(each -> mismatches(names, each)));
        if (factory.isEmpty()) {
            return checker.fail(ResultProblems.cannotBuild(place.span(), target.toString()));
        }
        if (factory.get().hasLostNames()) {
            return checker.fail(ResultProblems.unnamedParameters(place.span(), target.toString()));
        }
        return record instanceof Term.RecordOf literal
                ? fill(literal, factory.get(), place)
                : Bindings.unlessNone(record, present -> fill(spelledOut(present), factory.get(), place));
    }

    private static long mismatches(List<String> names, Factory factory) {
        long matched = names.stream()
                .filter(name -> factory.inputFor(name).isPresent())
                .count();
        Set<String> filled =
                names.stream().flatMap(name -> factory.inputFor(name).stream()).collect(Collectors.toSet());
        return names.size()
                - matched
                + factory.inputs().stream()
                        .filter(input -> input.isRequired() && !filled.contains(input.name()))
                        .count();
    }

    static Term.RecordOf spelledOut(Term record) {
        return new Term.RecordOf(Terms.each(
                ((Shape.Fields) record.type().shape()).fields(),
                field -> new Term.RecordOf.Entry(field.name(), Term.Field.of(record, field))));
    }

    private Term fill(Term.RecordOf record, Factory factory, Place place) {
        String owner = factory.product().toString();
        Map<String, Term.RecordOf.Entry> given = new HashMap<>();
        List<Term.RecordOf.Entry> extra = new ArrayList<>();
        for (Term.RecordOf.Entry entry : record.entries()) {
            Optional<String> input = factory.inputFor(entry.name());
            if (input.isEmpty()) {
                extra.add(entry);
            } else if (given.putIfAbsent(input.get(), entry) != null) {
                checker.fail(NameProblems.duplicateField(entry.label().orElse(place.span()), input.get()));
            }
        }
        List<Factory.Input> filled = new ArrayList<>();
        List<Term> arguments = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (Factory.Input input : factory.inputs()) {
            Term.RecordOf.Entry entry = given.get(input.name());
            if (entry == null && input.isRequired()) {
                missing.add(input.name());
            } else if (entry != null) {
                Function<Factory.Input, Term> fit = setter -> checker.fitter.fit(
                        entry.value(), place.part(setter.type(), owner + "." + input.name(), entry.origin()));
                Factory.Input chosen = overloadFor(entry.value(), input, factory.product(), fit);
                filled.add(chosen);
                arguments.add(fit.apply(chosen));
            }
        }
        boolean isComplete = extra.isEmpty() && missing.isEmpty();
        for (Term.RecordOf.Entry entry : extra) {
            checker.fail(ResultProblems.extraField(
                    entry.label().orElse(place.span()), owner, entry.name(), List.copyOf(missing), factory.names()));
            // A misspelt label is one mistake, not an extra field and a missing one.
            Suggestions.nearest(entry.name(), missing).ifPresent(missing::remove);
        }
        if (!missing.isEmpty()
                && extra.stream().noneMatch(entry -> entry.value().type().isError())) {
            checker.fail(ResultProblems.missingFields(place.span(), owner, missing));
        }
        return isComplete && !Checker.anyError(arguments)
                ? new Term.Construct(factory.withInputs(filled), arguments)
                : Term.ERROR;
    }

    /** The setter of the property's own type if the value fits that, or else the nearest that it fits. */
    private Factory.Input overloadFor(
            Term value, Factory.Input input, JavaClass product, Function<Factory.Input, Term> fit) {
        if (input.overloads().isEmpty()) {
            return input;
        }
        return Terms.concat(List.of(input), input.overloads()).stream()
                .filter(setter -> checker.accepts(() -> fit.apply(setter)))
                .min(Comparator.comparing((Factory.Input setter) -> !setter.hasTypeOfProperty(product))
                        .thenComparing(setter ->
                                value.type().canBeNone() && setter.type().rejectsNone())
                        .thenComparingInt(setter -> JavaCalls.distance(value.type(), setter.type())))
                .orElse(input);
    }
}
