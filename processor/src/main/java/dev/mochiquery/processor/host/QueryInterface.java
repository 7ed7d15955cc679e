package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.diagnostic.Problem;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * An interface to implement.
 *
 * @param type the interface, with its own type variables as arguments
 * @param componentModel empty if the interface does not say
 * @param conflicts one for each method that inherits different queries
 * @param memberNames the methods, constants and types that the implementation inherits
 * @param hiddenNames the simple names that mean one of the user's types or constants in the implementation
 */
public record QueryInterface(
        TypeElement element,
        TypeName type,
        ClassName implementation,
        List<TypeVariableName> typeVariables,
        String componentModel,
        List<QueryMethod> methods,
        List<Problem> conflicts,
        Set<String> memberNames,
        Set<String> hiddenNames,
        boolean isSerializable,
        Lints lints) {}
