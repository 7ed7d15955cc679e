package dev.mochiquery.processor;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.emit.BeanAnnotations;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.Round;
import java.util.List;
import java.util.function.Consumer;

/** Chooses the annotations by which a container finds an implementation. */
final class ComponentModel {
    private static final ClassName COMPONENT = ClassName.get("org.springframework.stereotype", "Component");
    private static final ClassName NAMED = ClassName.get("jakarta.inject", "Named");
    private static final ClassName SINGLETON = NAMED.peerClass("Singleton");
    private static final ClassName INJECT = NAMED.peerClass("Inject");
    private static final ClassName MODEL = ClassName.get("jakarta.enterprise.inject", "Model");
    private static final ClassName DEPENDENT = ClassName.get("jakarta.enterprise.context", "Dependent");

    private ComponentModel() {}

    static BeanAnnotations annotations(
            Round round, QueryInterface source, Options options, Consumer<Problem> problems) {
        String model = source.componentModel().isEmpty() ? options.componentModel() : source.componentModel();
        switch (model) {
            case "default" -> {}
            case "spring" -> {
                if (round.sees(source.element(), COMPONENT)) {
                    return new BeanAnnotations(List.of(COMPONENT), List.of());
                }
                problems.accept(SetupProblems.missingArtifact("org.springframework:spring-context"));
            }
            case "jakarta" -> {
                if (round.sees(source.element(), NAMED)) {
                    // Dagger calls no constructor that lacks @Inject.
                    return new BeanAnnotations(jakarta(round, source), List.of(INJECT));
                }
                problems.accept(SetupProblems.missingArtifact("jakarta.inject:jakarta.inject-api"));
            }
            default -> problems.accept(SetupProblems.unknownComponentModel(model));
        }
        return BeanAnnotations.NONE;
    }

    /**
     * CDI discovers a class by one of its own scopes or by a stereotype, and not by {@code @Singleton}. Its shared scopes
     * need a proxy, which a final class cannot have, and Guice refuses a scope that it does not know. So this uses CDI's
     * built-in stereotype, whose scope {@code @Singleton} overrides.
     */
    private static List<ClassName> jakarta(Round round, QueryInterface source) {
        if (!round.sees(source.element(), MODEL)) {
            return List.of(NAMED, SINGLETON);
        }
        // CDI refuses to start if a generic bean has any other scope.
        return source.typeVariables().isEmpty() ? List.of(NAMED, SINGLETON, MODEL) : List.of(NAMED, DEPENDENT);
    }
}
