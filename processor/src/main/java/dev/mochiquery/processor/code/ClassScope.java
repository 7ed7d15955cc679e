package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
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

    /** One method gives a class's constants their values, and has to stay small. Further ones go in other classes. */
    private static final int CONSTANTS_IN_A_CLASS = 400;

    private final ClassName name;
    private final List<TypeVariableName> typeVariables;
    private final Set<String> members;
    private final Map<String, Integer> lastSuffixes = new HashMap<>();
    private final Map<Code, Code> constants = new HashMap<>();
    private final Map<ClassName, List<FieldSpec>> constantsByClass = new LinkedHashMap<>();
    private final Map<String, ClassName> staticImports = new LinkedHashMap<>();
    private final ClassBudget outermost;
    private ClassBudget queriesHome;
    private ClassName constantsHome;

    public ClassScope(ClassName name, List<TypeVariableName> typeVariables, Collection<String> inheritedMembers) {
        this.name = name;
        this.typeVariables = typeVariables;
        members = new HashSet<>(inheritedMembers);
        members.add(name.simpleName());
        outermost = new ClassBudget(name);
        queriesHome = outermost;
        constantsHome = name;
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
        return constants.computeIfAbsent(value, unused -> {
            if (!constants.isEmpty() && constants.size() % CONSTANTS_IN_A_CLASS == 0) {
                constantsHome = newClass("Constants");
            }
            FieldSpec field = FieldSpec.builder(
                            type, newName(constantName(hint)), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(value.toCodeBlock(Unit.INDENT.length()))
                    .build();
            constantsByClass
                    .computeIfAbsent(constantsHome, home -> new ArrayList<>())
                    .add(field);
            return constantsHome.equals(name)
                    ? Code.of("$L", field.name())
                    : Code.of("$T.$L", constantsHome, field.name());
        });
    }

    private static String constantName(String hint) {
        String name = hint.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_");
        return name.substring(0, Math.min(name.length(), MAX_CONSTANT_NAME));
    }

    /** The constants of the generated class, and of the classes inside it that hold nothing else. */
    public Map<ClassName, List<FieldSpec>> constants() {
        return constantsByClass;
    }

    /** Returns false if the name is taken, since a member would hide the import. */
    boolean importStatic(ClassName owner, String method) {
        if (members.add(method)) {
            staticImports.put(method, owner);
        }
        return owner.equals(staticImports.get(method));
    }

    /** The class of each static method that is called by its name alone. */
    public Map<String, ClassName> staticImports() {
        return staticImports;
    }

    /** Where the next query's code goes. */
    ClassBudget classWithRoom() {
        if (queriesHome.isFull()) {
            queriesHome = new ClassBudget(newClass("Queries"));
        }

        return queriesHome;
    }

    /** Returns whether the generated class still has room for a method that calls a query in an inner class. */
    public boolean admitsForwarder(TypeName result, List<Local> parameters) {
        outermost.addForwarder(result, parameters);
        return !outermost.isExceeded();
    }

    private ClassName newClass(String role) {
        countNestedClass();
        return name.nestedClass(newName("More" + role));
    }

    void countNestedClass() {
        outermost.add(ClassBudget.NESTED_CLASS);
    }

    String newName(String wanted) {
        String unique = wanted;
        while (!members.add(unique)) {
            unique = wanted + lastSuffixes.merge(wanted, 2, (last, unused) -> last + 1);
        }
        return unique;
    }
}
