package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;

/** The parts of a {@link Code} around an expression that can become a method of its own. They are never written. */
sealed interface Separable {
    record Start(TypeName type) implements Separable {}

    record End() implements Separable {}
}
