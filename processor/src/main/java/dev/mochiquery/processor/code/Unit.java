package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The private methods and classes that one query adds to the generated class. */
public final class Unit {
    public static final String INDENT = "    ";

    /** javac refuses a method of 64 KB. {@link Code#weight} errs on the high side. */
    private static final int MAX_WEIGHT = 60_000;

    private static final int MAX_PARAMETERS = 120;

    /** Thrown for code that javac would refuse. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final ClassScope owner;
    private final String queryName;
    private final List<TypeVariableName> methodVariables;
    private final Representation representation = new Representation(this);
    private final List<MethodSpec> methods = new ArrayList<>();
    private final List<Supplier<TypeSpec.Builder>> types = new ArrayList<>();
    private final Map<Object, String> helpers = new HashMap<>();
    private int labels;

    public Unit(ClassScope owner, String queryName, List<TypeVariableName> methodVariables) {
        this.owner = owner;
        this.queryName = queryName;
        this.methodVariables = methodVariables;
    }

    public Representation representation() {
        return representation;
    }

    /** The outermost block of a method. */
    public Block newBlock() {
        return new Block(this, new Locals(owner.packageRoots()));
    }

    /** The finished body of a method whose parameters were named in it. */
    public CodeBlock finish(Block body) {
        body.finish();
        return checked(body);
    }

    private static CodeBlock checked(Block body) {
        if (body.pieces().stream().mapToInt(Code::weight).sum() > MAX_WEIGHT) {
            throw new TooLarge();
        }
        return body.toCodeBlock(2 * INDENT.length());
    }

    /** Makes a {@link Block#child} a method, whose parameters are the outer locals that it reads. Returns the call. Those that are {@code last} come last, in that order. */
    public Code extract(String verb, TypeName result, Block body, Local... last) {
        List<Local> captured = body.finish().stream()
                .sorted(Comparator.comparingInt(List.of(last)::indexOf))
                .toList();
        if (captured.size() > MAX_PARAMETERS) {
            throw new TooLarge();
        }
        String name = newMethodName(verb);
        boolean usesThis = body.pieces().stream().anyMatch(Code::usesThis);
        addMethod(name, captured, result, body, usesThis);
        Code arguments = Code.list(captured.stream().map(Local::code).toList());
        return usesThis ? body.self().invoke(name, arguments) : Code.of("$L($L)", name, arguments);
    }

    /** Calls a static method of one parameter, which is written the first time that it is asked for and may recurse. */
    public Code helper(
            Object identity,
            String verb,
            TypeName parameterType,
            TypeName result,
            BiConsumer<Block, Code> body,
            Code argument) {
        String name = helpers.get(identity);
        if (name == null) {
            name = newMethodName(verb);
            helpers.put(identity, name);
            Block block = newBlock();
            Local parameter = block.name(parameterType, "value");
            body.accept(block, parameter.code());
            addMethod(name, List.of(parameter), result, block, false);
        }
        return Code.of("$L($L)", name, argument);
    }

    ClassName className() {
        return owner.name();
    }

    private String newMethodName(String verb) {
        return owner.newName(verb + "For" + Names.capitalised(queryName));
    }

    private void addMethod(String name, List<Local> parameters, TypeName result, Block body, boolean usesThis) {
        body.finish();
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
        if (usesThis) {
            method.addTypeVariables(methodVariables);
        } else {
            method.addModifiers(Modifier.STATIC).addTypeVariables(typeVariables());
        }
        parameters.forEach(local -> method.addParameter(local.type(), local.name()));
        methods.add(method.returns(result).addCode(checked(body)).build());
    }

    public Code constant(TypeName type, String hint, Code value) {
        return owner.constant(type, hint, value);
    }

    public ClassName newClassName(String role) {
        String name = Names.capitalised(queryName) + Names.capitalised(Names.toJava(role));
        return owner.name().nestedClass(owner.newName(name));
    }

    /** Every type variable in scope. A nested class declares them all again, since it may hold any of their values. */
    public List<TypeVariableName> typeVariables() {
        List<TypeVariableName> all = new ArrayList<>(owner.typeVariables());
        Set<String> hidden =
                Set.copyOf(methodVariables.stream().map(TypeVariableName::name).toList());
        all.removeIf(variable -> hidden.contains(variable.name()));
        all.addAll(methodVariables);
        return all;
    }

    /** A nested class with its type arguments. */
    public TypeName typeOf(ClassName nested) {
        List<TypeVariableName> variables = typeVariables();
        return variables.isEmpty() ? nested : ParameterizedTypeName.get(nested, variables.toArray(TypeName[]::new));
    }

    /** The class is asked for at the end, since code that uses it may still add to it. */
    public void addType(Supplier<TypeSpec.Builder> type) {
        types.add(type);
    }

    String newLabel() {
        return ++labels == 1 ? "rows" : "rows" + labels;
    }

    public List<MethodSpec> methods() {
        return methods;
    }

    public List<TypeSpec> types() {
        return types.stream()
                .map(type -> type.get()
                        .addModifiers(Modifier.PRIVATE)
                        .addTypeVariables(typeVariables())
                        .build())
                .toList();
    }
}
