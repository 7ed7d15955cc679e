package dev.mochiquery.processor.host;

import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Tells whether a record gives back just what it was made from, so that a query need not make it to read a component. */
final class PlainRecords {
    private PlainRecords() {}

    /** False if it has a canonical constructor or an accessor of its own, or if the compiler does not tell. */
    static boolean isPlain(Round round, TypeElement record) {
        List<String> components = record.getRecordComponents().stream()
                .map(component -> component.getSimpleName().toString())
                .toList();
        return round.membersOf(record).stream()
                .filter(ExecutableElement.class::isInstance)
                .map(ExecutableElement.class::cast)
                .filter(member -> member.getKind() == ElementKind.CONSTRUCTOR
                        ? Factories.isCanonical(round.types, record, member)
                        : member.getParameters().isEmpty()
                                && components.contains(member.getSimpleName().toString()))
                .allMatch(member -> round.classFileOf(record)
                        .map(file -> file.onlyCopiesFields(member))
                        .orElseGet(() -> round.hasSource(record) && isImplicit(round, member)));
    }

    private static boolean isImplicit(Round round, ExecutableElement member) {
        if (round.isEclipse()) {
            return EclipseBindings.isSynthetic(member).orElse(false);
        }
        return member.getKind() == ElementKind.CONSTRUCTOR
                ? round.elements.getOrigin(member) == Elements.Origin.MANDATED
                : round.hasTree(Round.ownerOf(member)) && !round.hasTree(member);
    }
}
