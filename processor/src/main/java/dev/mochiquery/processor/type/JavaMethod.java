package dev.mochiquery.processor.type;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to call a Java method: its type variables are filled in, and a variable number of arguments is fixed.
 *
 * @param staticOwner null for an instance method
 * @param fixedCount how many of the parameters come before the variable ones, if it is spread
 * @param seenThrough the parent whose query calls it, if the implemented interface has overloads that the parent does not
 * @param checkedExceptions those that it declares
 * @param declaration the same for every use of one method
 */
public record JavaMethod(
        String name,
        @Nullable TypeName staticOwner,
        List<TypeName> typeArguments,
        List<JavaType> parameters,
        boolean isSpread,
        int fixedCount,
        JavaType result,
        boolean overloaded,
        @Nullable TypeName seenThrough,
        List<JavaClass> checkedExceptions,
        Object declaration) {}
