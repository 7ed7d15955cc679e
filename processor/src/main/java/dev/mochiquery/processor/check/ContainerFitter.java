package dev.mochiquery.processor.check;

import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableType;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes a list or a map fit a Java collection, array, stream or map. The result is always a new one. */
final class ContainerFitter {
    private static final List<Class<?>> BUILDABLE = List.of(
            List.class,
            Collection.class,
            Iterable.class,
            ArrayList.class,
            Set.class,
            HashSet.class,
            LinkedHashSet.class,
            Iterator.class,
            Stream.class,
            IntStream.class,
            LongStream.class,
            DoubleStream.class);

    private static final List<Class<?>> BUILDABLE_MAPS = List.of(Map.class, HashMap.class, LinkedHashMap.class);

    private final Checker checker;

    ContainerFitter(Checker checker) {
        this.checker = checker;
    }

    static boolean canBuild(Container container) {
        if (container.kind() == Container.Kind.PUBLISHER) {
            // Only the method's own result has no class.
            return container.javaClass() == null;
        }
        return container.kind() == Container.Kind.ARRAY
                ? !(container.element().name() instanceof TypeVariableName)
                : BUILDABLE.stream().anyMatch(container::is)
                        || (container.isSorted() && hasNaturalOrder(container.element()))
                        || Datasets.isDataset(container.type())
                        || TableType.of(container.type().shape()).isPresent();
    }

    static boolean canBuild(Shape.MapOf map) {
        return BUILDABLE_MAPS.stream().anyMatch(map.javaClass()::is) || (map.isSorted() && hasNaturalOrder(map.key()));
    }

    private static boolean hasNaturalOrder(JavaType key) {
        Type type = key.type();
        JavaClass javaClass = type.javaClass();
        return key.wrapped() == null && (javaClass == null ? !type.isList() : javaClass.isComparable());
    }

    /** A sorted set or map that exists may have a comparator, which a copy would lose. */
    private static boolean isAssignable(Term value, Place place) {
        JavaClass given = value.type().javaClass();
        JavaClass wanted = place.type().type().javaClass();
        return given != null && wanted != null && given.isAssignableTo(wanted);
    }

    /** Natural order has no place for none. */
    private Term fit(Term value, Place place, boolean isSortKey) {
        Term fitted = checker.fitter.fit(value, place);
        return isSortKey && !fitted.type().isError()
                ? checker.fitter.required(fitted, place.name(), place.shown(), place.span())
                : fitted;
    }

    Term list(Term value, Shape.ListOf target, Place place) {
        Container container = Objects.requireNonNull(target.container());
        JavaType element = container.element();
        Optional<Term> list = checker.lists.asListOrEmpty(value, place.span());
        if (!canBuild(container) || list.isEmpty() || (container.isSorted() && isAssignable(value, place))) {
            return asItIs(value, place);
        }
        Place each = place.part(element, "An element of " + place.shown(), Origin.NOWHERE)
                .as(container.kind() == Container.Kind.PUBLISHER ? Place.Kind.DELIVERED : Place.Kind.ORDINARY);
        Term given = list.get();
        if (given instanceof Term.ListOf literal && !literal.elements().isEmpty()) {
            // Each element is fitted where it is written, so that a literal can adapt and an error can point at it.
            List<Term> elements = Terms.each(literal.elements(), part -> fit(part, each, container.isSorted()));
            if (Checker.anyError(elements)) {
                return Term.ERROR;
            }
            Type held =
                    Container.of(Container.Kind.COLLECTION, List.class, element).type();
            Rows rows = Rows.of(new Term.ListOf(elements, held), "element");
            return container.is(List.class)
                    ? new Term.ListOf(elements, Type.of(target))
                    : new Query.Collect(rows.steps(), rows.element(), Type.of(target), new Origin(place.span()));
        }
        Rows rows = Rows.of(given, "row");
        Term fitted = fit(rows.element(), each.at(rows.origin()), container.isSorted());
        return fitted.type().isError()
                ? fitted
                : new Query.Collect(rows.steps(), fitted, Type.of(target), rows.origin());
    }

    Term map(Term value, Shape.MapOf target, Place place) {
        if (!canBuild(target) || (target.isSorted() && isAssignable(value, place))) {
            return asItIs(value, place);
        }
        if (value.type().shape() instanceof Shape.Fields record && record.role() != Shape.Role.GROUP) {
            return value instanceof Term.RecordOf literal
                    ? ofFields(literal, target, place)
                    : Bindings.unlessNone(value, present -> ofFields(RecordFitter.spelledOut(present), target, place));
        }
        Optional<Term> list = checker.lists.asListOrEmpty(value, place.span());
        if (list.isEmpty()) {
            return checker.fail(place.doesNotFit(value));
        }
        Rows rows = Rows.of(list.get(), "row");
        Place at = place.at(rows.origin());
        Term entry = rows.element();
        if (entry.type().is(Shape.Basic.NONE)) {
            Term none = new Term.Constant(null, entry.type().with(Presence.ALWAYS));
            return collected(rows, entry(none, none, target, at), target, at);
        }
        rows = entry instanceof Term.RecordOf ? rows : rows.repeatable("entry");
        Optional<Term> key = FieldAccess.find(rows.element(), "key");
        Optional<Term> content = FieldAccess.find(rows.element(), "value");
        if (key.isEmpty()
                || content.isEmpty()
                || (entry.type().shape() instanceof Shape.Fields fields
                        && fields.fields().size() > 2)) {
            return checker.wrongType(entry, at.span(), "A row of " + place.shown(), "{key: ..., value: ...}");
        }
        return collected(rows, entry(key.get(), content.get(), target, at), target, at);
    }

    private Term ofFields(Term.RecordOf record, Shape.MapOf target, Place place) {
        List<Term> entries = Terms.each(
                record.entries(),
                each -> entry(
                        new Term.Constant(each.name(), Type.STRING, each.label()),
                        each.value(),
                        target,
                        place.at(each.origin())));
        if (Checker.anyError(entries)) {
            return Term.ERROR;
        }
        Type entry = Type.of(new Shape.Fields(List.of(
                new Shape.Field("key", target.key().type()),
                new Shape.Field("value", target.value().type()))));
        Rows rows = Rows.of(new Term.ListOf(entries, Type.listOf(entry)), "entry");
        return collected(rows, rows.element(), target, place);
    }

    private Term entry(Term key, Term value, Shape.MapOf target, Place place) {
        List<Term> parts = List.of(
                fit(key, place.part(target.key(), "A key of " + place.shown(), Origin.NOWHERE), target.isSorted()),
                checker.fitter.fit(value, place.part(target.value(), "A value of " + place.shown(), Origin.NOWHERE)));
        return Checker.anyError(parts)
                ? Term.ERROR
                : new Term.RecordOf(List.of(
                        new Term.RecordOf.Entry("key", parts.get(0)), new Term.RecordOf.Entry("value", parts.get(1))));
    }

    private static Term collected(Rows rows, Term entry, Shape.MapOf target, Place place) {
        return entry.type().isError()
                ? entry
                : new Query.Collect(rows.steps(), entry, Type.of(target), new Origin(place.span()));
    }

    /** For a class that a query cannot make, only one that exists already will do. */
    private Term asItIs(Term value, Place place) {
        if (isAssignable(value, place)) {
            return value;
        }
        boolean isOtherCollection = value.type().isList()
                && (place.type().shape() instanceof Shape.MapOf
                        || place.type().type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET));
        if (isOtherCollection) {
            return checker.fail(ResultProblems.cannotCollect(
                    place.span(), place.name(), place.shown(), value.type().toString()));
        }
        boolean isAggregated = value instanceof Term.Ref ref && ref.origin().span() == null;
        return checker.fail(
                isAggregated
                        ? ResultProblems.oneValueForList(
                                place.span(),
                                place.name(),
                                place.shown(),
                                value.type().toString())
                        : place.doesNotFit(value));
    }
}
