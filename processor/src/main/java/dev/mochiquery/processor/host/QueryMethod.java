package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * An abstract method, as the interface that is being implemented sees it.
 *
 * @param title how messages name it: {@code Shop.topSpenders}
 * @param text null if it has no query
 * @param hiddenType a type in its signature that the generated class may not name
 * @param hasParameterNames false if it comes from a class file that has lost them
 * @param rules the shared declarations that it sees, outermost first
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
        List<JavaClass> checkedExceptions,
        @Nullable String hiddenType,
        boolean hasParameterNames,
        List<Rules> rules,
        Set<String> suppressed,
        JavaWorld world) {
    /**
     * A parameter, and its hints. An empty field name stands for the element itself.
     *
     * @param rows negative if there is no hint
     */
    public record Parameter(
            String name,
            JavaType type,
            List<String> sortedBy,
            @Nullable String unique,
            long rows,
            boolean isBounded) {}

    public record Rules(QueryText text, TypeElement element) {}
}
