package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Arrays;
import java.util.Optional;

/** The Java types that deliver their values later, and the method of the runtime's {@code Streams} that gives each. */
public enum Reactive {
    FLUX("reactor.core.publisher.Flux", "toFlux"),
    PUBLISHER("org.reactivestreams.Publisher", "toFlux"),
    FLOW("java.util.concurrent.Flow.Publisher", "toFlow"),
    MONO("reactor.core.publisher.Mono", "toMono"),
    FUTURE("java.util.concurrent.CompletableFuture", "toFuture"),
    STAGE("java.util.concurrent.CompletionStage", "toFuture");

    private final String name;
    private final String conversion;

    Reactive(String name, String conversion) {
        this.name = name;
        this.conversion = conversion;
    }

    /** Empty for any other class, also for a subclass of one of these. */
    public static Optional<Reactive> of(TypeName type) {
        TypeName raw = JavaType.raw(type);
        return Arrays.stream(values())
                .filter(each -> raw instanceof ClassName given && each.name.equals(given.canonicalName()))
                .findFirst();
    }

    public ClassName className() {
        return ClassName.bestGuess(name);
    }

    public String conversion() {
        return conversion;
    }

    /** Whether it delivers one value, and not rows. */
    public boolean isSingle() {
        return this == MONO || this == FUTURE || this == STAGE;
    }

    /** A {@code Flux} of a Java type. */
    public static Type fluxOf(JavaType element) {
        TypeName name =
                ParameterizedTypeName.get(FLUX.className(), element.name().box());
        return new Container(Container.Kind.PUBLISHER, element, name, null).type();
    }
}
