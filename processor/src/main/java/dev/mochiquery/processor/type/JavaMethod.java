package dev.mochiquery.processor.type;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to call a Java method: its type variables are filled in, and a variable number of arguments is fixed.
 *
 * @param staticOwner null for an instance method
 * @param checkedExceptions those that it declares
 * @param declaration the same for every use of one method
 */
public record JavaMethod(
        String name,
        @Nullable TypeName staticOwner,
        List<TypeName> typeArguments,
        List<JavaType> parameters,
        boolean isSpread,
        JavaType result,
        boolean overloaded,
        List<JavaClass> checkedExceptions,
        Object declaration) {}
