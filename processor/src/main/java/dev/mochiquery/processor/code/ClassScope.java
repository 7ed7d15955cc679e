package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** What the queries of one generated class share: its name, its type variables and the names of its members. */
public final class ClassScope {
    private static final int MAX_CONSTANT_NAME = 40;

    private final ClassName name;
    private final List<TypeVariableName> typeVariables;
    private final Set<String> members;
    private final Map<Code, FieldSpec> constants = new LinkedHashMap<>();

    public ClassScope(ClassName name, List<TypeVariableName> typeVariables, Collection<String> inheritedMembers) {
        this.name = name;
        this.typeVariables = typeVariables;
        members = new HashSet<>(inheritedMembers);
        members.add(name.simpleName());
    }

    ClassName name() {
        return name;
    }

    List<TypeVariableName> typeVariables() {
        return typeVariables;
    }

    /** A local with one of these names would hide the package from a fully qualified name. */
    Set<String> packageRoots() {
        return Set.copyOf(List.of("java", "dev", name.packageName().split("\\.", -1)[0]));
    }

    /** A static field for a value that is costly to make, such as a decimal or a date. Equal values share one. */
    Code constant(TypeName type, String hint, Code value) {
        FieldSpec field = constants.computeIfAbsent(
                value,
                unused -> FieldSpec.builder(
                                type, newName(constantName(hint)), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer(value.toCodeBlock(Unit.INDENT.length()))
                        .build());
        return Code.of("$L", field.name());
    }

    private static String constantName(String hint) {
        String name = hint.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_");
        return name.substring(0, Math.min(name.length(), MAX_CONSTANT_NAME));
    }

    public Collection<FieldSpec> constants() {
        return constants.values();
    }

    String newName(String wanted) {
        String unique = wanted;
        for (int suffix = 2; !members.add(unique); suffix++) {
            unique = wanted + suffix;
        }
        return unique;
    }
}
