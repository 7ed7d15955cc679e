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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The private methods and classes that one query adds to the generated class. */
public final class Unit {
    public static final String INDENT = "    ";

    /** Java allows 255, and a class inside the method needs a few of its own to capture them all. */
    private static final int MAX_PARAMETER_SLOTS = 250;

    /** Thrown for code that javac would refuse. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final ClassScope owner;
    private final ClassBudget home;
    private final String queryName;
    private final List<TypeVariableName> methodVariables;
    private final Representation representation = new Representation(this);
    private final List<MethodSpec> methods = new ArrayList<>();
    private final List<Supplier<TypeSpec.Builder>> types = new ArrayList<>();
    private final Map<Object, String> helpers = new HashMap<>();
    private final Set<String> references = new HashSet<>();
    private boolean exposesRecords;
    private int labels;
    private long spent;

    public Unit(ClassScope owner, String queryName, List<TypeVariableName> methodVariables) {
        this.owner = owner;
        home = owner.classWithRoom();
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
    public CodeBlock finish(Block body, TypeName result) {
        body.finish();
        MethodSplitter.fit(body, result);
        home.addMethod(body, references);
        return Layout.of(body);
    }

    /** The same for a body that is known to be small enough for javac, and that must stay one method. */
    public CodeBlock finishWhole(Block body) {
        body.finish();
        return Layout.of(body);
    }

    /** Makes a {@link Block#child} a method, whose parameters are the outer locals that it reads. Returns the call. Those that are {@code last} come last, in that order. */
    public Code extract(String verb, TypeName result, Block body, Local... last) {
        return extract(verb, result, body, () -> body.instanceOf(home()), last);
    }

    /** The same for a call that runs in another JVM. An instance has no state, so a new one does as well as this one. */
    public Code extractForAnyInstance(String verb, TypeName result, Block body) {
        Code outermost = Code.of(owner.typeVariables().isEmpty() ? "new $T()" : "new $T<>()", className());
        return extract(
                verb,
                result,
                body,
                () -> home().equals(className()) ? outermost : outermost.dot("new " + home().simpleName() + "()"));
    }

    private Code extract(String verb, TypeName result, Block body, Supplier<Code> receiver, Local... last) {
        body.finish();
        List<Local> captured = new ArrayList<>(body.captured());
        captured.sort(Comparator.comparingInt(List.of(last)::indexOf));
        Map<Local, Code> arguments = new LinkedHashMap<>();
        if (Representation.slotsOf(captured.stream().map(Local::type).toList()) > MAX_PARAMETER_SLOTS) {
            List<Local> bundled = captured.subList(0, captured.size() - last.length);
            arguments.putAll(Bundles.of(bundled, body));
            bundled.clear();
        }
        captured.forEach(local -> arguments.put(local, local.code()));
        List<Local> parameters = List.copyOf(arguments.keySet());
        String name = newMethodName(verb);
        boolean usesThis = body.usesThis();
        addMethod(name, parameters, result, body, usesThis);
        Code list = Code.list(Code.separableIfLarge(
                List.copyOf(arguments.values()), i -> parameters.get(i).type()));
        return usesThis ? receiver.get().invoke(name, list) : Code.of("$L($L)", name, list);
    }

    /** Throws {@link TooLarge} unless one of our methods can have these parameters. */
    public static void requireCallable(List<TypeName> parameters) {
        if (Representation.slotsOf(parameters) > MAX_PARAMETER_SLOTS) {
            throw new TooLarge();
        }
    }

    /** A parameter of a {@link #helper}, and what one call passes for it. */
    public record Argument(TypeName type, String hint, Code value) {}

    /** Calls a static method, which is written the first time that it is asked for and may recurse. */
    public Code helper(
            Object identity,
            String verb,
            List<Argument> arguments,
            TypeName result,
            BiConsumer<Block, List<Code>> body) {
        String name = helpers.get(identity);
        if (name == null) {
            name = newMethodName(verb);
            helpers.put(identity, name);
            Block block = newBlock();
            List<Local> parameters = arguments.stream()
                    .map(each -> block.name(each.type(), each.hint()))
                    .toList();
            body.accept(block, parameters.stream().map(Local::code).toList());
            addMethod(name, parameters, result, block, false);
        }
        return Code.of(
                "$L($L)",
                name,
                Code.list(arguments.stream().map(Argument::value).toList()));
    }

    ClassName className() {
        return owner.name();
    }

    /** The class that the query's code goes in: the generated class, or one inside it once that is full. */
    public ClassName home() {
        return home.name();
    }

    private String newMethodName(String verb) {
        return owner.newName(verb + "For" + Names.capitalised(queryName));
    }

    private void addMethod(String name, List<Local> parameters, TypeName result, Block body, boolean usesThis) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
        if (usesThis) {
            method.addTypeVariables(methodVariables);
        } else {
            method.addModifiers(Modifier.STATIC).addTypeVariables(typeVariables());
        }
        parameters.forEach(local -> method.addParameter(local.type(), local.name()));
        methods.add(method.returns(result).addCode(finish(body, result)).build());
    }

    public Code constant(TypeName type, String hint, Code value) {
        return owner.constant(type, hint, value);
    }

    /** A static call through an import, where the method's name is free for one. */
    public Code callImported(ClassName type, String method, Code... arguments) {
        return owner.importStatic(type, method)
                ? Code.of("$L($L)", method, Code.list(List.of(arguments)))
                : Code.call(type, method, arguments);
    }

    public ClassName newClassName(String role) {
        String name = Names.capitalised(queryName) + Names.capitalised(Names.toJava(role));
        countNestedClass();
        return home().nestedClass(owner.newName(name));
    }

    /** Every type variable in scope. A nested class declares them all again, since it may hold any of their values. */
    public List<TypeVariableName> typeVariables() {
        List<TypeVariableName> all = new ArrayList<>(owner.typeVariables());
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
        types.add(() -> type.get().addModifiers(Modifier.PRIVATE));
    }

    /** Adds a private record, and returns its type. */
    TypeName addRecord(String role, List<Local> components) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        components.forEach(each -> constructor.addParameter(each.type(), each.name()));
        ClassName name = newClassName(role);
        types.add(() -> TypeSpec.recordBuilder(name)
                .recordConstructor(constructor.build())
                .addModifiers(exposesRecords ? Modifier.PUBLIC : Modifier.PRIVATE));
        return typeOf(name);
    }

    /** Makes its records public, for the code that Spark generates to make and read them. */
    public void exposeRecords() {
        exposesRecords = true;
    }

    /** Counts code as it is written, so that a query with too much is refused before it fills the memory. */
    void spend(int size) {
        spent += size;
        if (spent > Sizes.QUERY) {
            throw new TooLarge();
        }
    }

    void countNestedClass() {
        owner.countNestedClass();
    }

    String newLabel() {
        return ++labels == 1 ? "rows" : "rows" + labels;
    }

    public List<MethodSpec> methods() {
        return methods;
    }

    public List<TypeSpec> types() {
        return types.stream()
                .map(type -> type.get().addTypeVariables(typeVariables()).build())
                .toList();
    }
}
