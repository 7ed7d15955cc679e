package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.Names;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;

/** Finds the names of parameters, which a query uses. A class file keeps none for an abstract method by default. */
final class ParameterNames {
    private ParameterNames() {}

    /** Empty if they are lost. */
    static Optional<List<String>> of(Round round, ExecutableElement method) {
        List<String> names = method.getParameters().stream()
                .map(parameter -> parameter.getSimpleName().toString())
                .toList();
        if (!Names.areMadeUp(names) || round.hasSource(method)) {
            return Optional.of(names);
        }
        return round.classFileOf(Round.ownerOf(method))
                .flatMap(file -> file.parameterNames(method))
                .or(() -> fromImplementation(round, method))
                .or(() -> new GradleNotes(round).parameterNames(method));
    }

    private static Optional<List<String>> fromImplementation(Round round, ExecutableElement method) {
        return round
                .findType(
                        InterfaceReader.implementationOf(Round.ownerOf(method)).canonicalName())
                .stream()
                .flatMap(type -> round.membersOf(type).stream())
                .filter(member -> member instanceof ExecutableElement other
                        && other.getSimpleName().contentEquals(method.getSimpleName())
                        && round.erasedSignatureOf(other).equals(round.erasedSignatureOf(method)))
                .flatMap(member -> Annotations.find(member, Annotations.PARAMETERS).stream())
                .map(recorded -> Annotations.strings(recorded, "value"))
                .findFirst();
    }
}
