package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Statement.Compound;
import dev.mochiquery.processor.code.Statement.Jump;
import dev.mochiquery.processor.code.Statement.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Makes a method that is too large into an object with several small methods. It works on finished statements, so no
 * operator has to know of it. The locals that the parts share become the object's fields.
 *
 * <pre>
 * return new Object() {
 *     long total;
 *     long run() { total = 0; for (…) { part1(); if (part2()) { break; } } return total; }
 *     void part1() { … }
 *     boolean part2() { … }
 * }.run();
 * </pre>
 */
final class MethodSplitter {
    /** An expression that is no larger than a few calls stays where it is. */
    private static final int MAX_KEPT_EXPRESSION = 24;

    /** One of the object's methods. */
    private record Method(String name, TypeName result, Block body) {}

    private final Block body;
    private final List<Method> methods = new ArrayList<>();

    private MethodSplitter(Block body) {
        this.body = body;
    }

    /** Splits the body if it is too large, and likewise the lambdas and the methods of classes in it. */
    static void fit(Block body, TypeName result) {
        fitFunctionsIn(body);
        if (!body.fitsInMethod()) {
            new MethodSplitter(body).split(result);
        }
    }

    private static void fitFunctionsIn(Block block) {
        for (Statement statement : block.statements()) {
            for (Part part : statement.parts()) {
                TypeName result = part.body().result();
                if (result != null) {
                    fit(part.body(), result);
                    continue;
                }
                if (part.body().isClassBody() && !part.body().fitsInMethod()) {
                    initialiseInBlock(part.body());
                }
                fitFunctionsIn(part.body());
            }
        }
    }

    /** The initial values of a class's fields are one method to javac. In an initialiser block they can be split. */
    private static void initialiseInBlock(Block classBody) {
        List<Statement> members = classBody.statements();
        Block initialiser = classBody.functionBody(TypeName.VOID);
        List<Statement> fields = new ArrayList<>();
        List<Statement> rest = new ArrayList<>(List.of(new Compound(new Part(Code.of(""), initialiser))));
        for (Statement member : members) {
            if (member instanceof Statement.Declaration field) {
                fields.add(
                        new Statement.Simple(Code.of("$T $L", field.declared().type(), field.declared())));
                initialiser.add("$L = $L", field.declared(), field.value());
            } else {
                rest.add(member);
            }
        }
        fields.addAll(rest);
        classBody.setStatements(fields);
    }

    private void split(TypeName result) {
        ClassName outer = body.unit().home();
        body.rewrite(statement -> statement.map(code -> code.insideInnerClassOf(outer)));
        shrink(body, body.hasEnded() || !result.equals(TypeName.VOID));

        methods.add(0, new Method("run", result, body.holding(body.statements())));

        Block members = body.classBody();
        for (Local field :
                SharedLocals.makeFields(methods.stream().map(Method::body).toList())) {
            members.add("private $T $L", field.type(), field.name());
        }
        for (Method method : methods) {
            Sizes.requireCompilable(method.body().statements());
            members.nest(Code.of("\n$T $L()", method.result(), method.name()), method.body(), "");
        }
        Code creation = Code.of(result.equals(TypeName.VOID) ? "new $T()" : "return new $T()", Object.class);
        body.setStatements(List.of(new Compound(null, List.of(new Part(creation, members)), ".run();")));
    }

    /** With {@code ends}, nothing can follow the last statement. It stays, so that javac still sees that. */
    private void shrink(Block block, boolean ends) {
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : block.statements()) {
            for (Part part : statement.parts()) {
                if (!part.body().isCompiledApart()) {
                    shrink(part.body(), part.body().hasEnded());
                }
            }
            statements.add(statement.map(code -> code.separating(this::separated)));
        }
        List<Statement> last =
                ends && !statements.isEmpty() ? List.of(statements.remove(statements.size() - 1)) : List.of();
        boolean isTooDeep = Sizes.depthOf(statements) >= Sizes.DEPTH / 2;
        for (int size = Sizes.of(statements); size > Sizes.BLOCK || isTooDeep; isTooDeep = false) {
            statements = inParts(statements);
            int smaller = Sizes.of(statements);
            // What is left may be jumps, which every part hands on to its caller.
            size = smaller < size ? smaller : 0;
        }
        statements.addAll(last);
        block.setStatements(statements);
    }

    private Code separated(TypeName type, Code expression) {
        return expression.size() <= MAX_KEPT_EXPRESSION
                ? expression
                : addMethod(type, body.holding(List.of(returning(expression))));
    }

    private List<Statement> inParts(List<Statement> statements) {
        List<Statement> calls = new ArrayList<>();
        int start = 0;
        int size = 0;
        for (int at = 0; at < statements.size(); at++) {
            Statement next = statements.get(at);
            // A lambda may outlive its row, so what is declared just for it to capture must not become a field.
            boolean captures = next instanceof Statement.Declaration declaration
                    && declaration.value().hasLambda();
            if (at > start && size + Sizes.of(next) > Sizes.PART && !captures) {
                calls.addAll(asPart(statements.subList(start, at)));
                start = at;
                size = 0;
            }
            size += Sizes.of(next);
        }
        calls.addAll(asPart(statements.subList(start, statements.size())));
        return calls;
    }

    /** A part cannot leave its caller's loop or method. It returns which jump it came to, and the caller makes that. */
    private List<Statement> asPart(List<Statement> statements) {
        Block part = body.holding(statements);
        List<Jump> exits = new ArrayList<>();
        replaceExits(part, new HashSet<>(), exit -> {
            if (!exits.contains(exit)) {
                exits.add(exit);
            }
            return exit;
        });
        if (exits.isEmpty()) {
            return List.of(new Statement.Simple(addMethod(TypeName.VOID, part)));
        }
        boolean hasOneExit = exits.size() == 1;
        replaceExits(
                part, new HashSet<>(), exit -> returning(Code.of("$L", hasOneExit ? "true" : exits.indexOf(exit) + 1)));
        part.jump("return $L", hasOneExit ? "false" : "0");
        if (hasOneExit) {
            return List.of(when(addMethod(TypeName.BOOLEAN, part), exits.get(0)));
        }
        Code call = addMethod(TypeName.INT, part);
        Local taken = body.name(TypeName.INT, "exitOfPart" + methods.size());
        List<Statement> calling = new ArrayList<>(List.of(new Statement.Declaration(taken, call, true)));
        exits.forEach(exit -> calling.add(when(taken.code().binary("==", Code.of("$L", calling.size())), exit)));
        return calling;
    }

    /** Changes the jumps that lead out of a part. {@code inside} collects the blocks that are in it. */
    private static void replaceExits(Block block, Set<Block> inside, UnaryOperator<Jump> change) {
        inside.add(block);
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : block.statements()) {
            for (Part part : statement.parts()) {
                if (!part.body().isCompiledApart()) {
                    replaceExits(part.body(), inside, change);
                }
            }
            statements.add(
                    statement instanceof Jump jump && !inside.contains(jump.loop()) ? change.apply(jump) : statement);
        }
        block.setStatements(statements);
    }

    private Statement when(Code condition, Jump jump) {
        return new Compound(new Part(Code.of("if ($L)", condition), body.holding(List.of(jump))));
    }

    private static Jump returning(Code value) {
        return new Jump(Code.of("return $L", value), null);
    }

    /** Returns the call. */
    private Code addMethod(TypeName result, Block statements) {
        String name = "part" + (methods.size() + 1);
        methods.add(new Method(name, result, statements));
        return Code.of("$L()", name);
    }
}
