package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.type.JavaType;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * An abstract method, as the interface that is being implemented sees it.
 *
 * @param title how messages name it: {@code Shop.topSpenders}
 * @param text null if it has no query
 * @param suppressed the warnings that are silenced on it or around it
 * @param world what its query can name in Java
 */
public record QueryMethod(
        ExecutableElement element,
        String name,
        String title,
        @Nullable QueryText text,
        List<TypeVariableName> typeVariables,
        List<Parameter> parameters,
        boolean isVarargs,
        JavaType result,
        Set<String> suppressed,
        JavaWorld world) {
    public record Parameter(String name, JavaType type) {}
}
