package dev.mochiquery.processor.code;

import dev.mochiquery.processor.code.Statement.Compound;
import dev.mochiquery.processor.code.Statement.Declaration;
import dev.mochiquery.processor.code.Statement.Part;
import dev.mochiquery.processor.code.Statement.Simple;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the locals that more than one part of a split method uses into fields. */
final class SharedLocals {
    private final Map<Local, Block> firstUsers = new HashMap<>();
    private final Set<Local> shared = new HashSet<>();
    private final Set<String> names = new HashSet<>();

    /** The field for each shared local that a part declares. The others are the split method's own parameters. */
    private final Map<Local, Local> fields = new LinkedHashMap<>();

    private final Set<String> fieldNames = new HashSet<>();

    private SharedLocals() {}

    /** Changes the parts, and returns the fields to declare. */
    static Collection<Local> makeFields(List<Block> parts) {
        SharedLocals locals = new SharedLocals();
        parts.forEach(part -> part.forEachCode(code -> code.forEachLocal(local -> locals.noteUse(local, part))));
        parts.forEach(locals::assignInsteadOfDeclaring);
        Map<Local, Code> renamed = new HashMap<>();
        locals.fields.forEach((local, field) -> renamed.put(local, field.code()));
        parts.forEach(part -> part.rewrite(statement -> statement.map(code -> code.replacing(renamed))));
        return locals.fields.values();
    }

    private void noteUse(Local local, Block part) {
        names.add(local.name());
        if (firstUsers.computeIfAbsent(local, unused -> part) != part) {
            shared.add(local);
        }
    }

    private void assignInsteadOfDeclaring(Block block) {
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : block.statements()) {
            for (Part part : statement.parts()) {
                if (!part.body().isCompiledApart()) {
                    assignInsteadOfDeclaring(part.body());
                    copyVariablesOfHeader(part);
                }
            }
            Local local = statement.declared();
            statements.add(local != null && shared.contains(local) ? assigning(fieldFor(local), statement) : statement);
        }
        block.setStatements(statements);
    }

    private static Statement assigning(Local field, Statement declaring) {
        Statement computing = declaring instanceof Declaration declaration
                ? new Simple(declaration.value())
                : new Compound(null, declaring.parts(), ((Compound) declaring).after());
        return computing.map(value -> Code.of("$L = $L", field, value));
    }

    /** The variable of a loop or of a {@code catch} has to stay a local, and only its header changes it. */
    private void copyVariablesOfHeader(Part part) {
        Set<Local> variables = new LinkedHashSet<>();
        part.header().forEachLocal(variables::add);
        List<Statement> statements = new ArrayList<>();
        for (Local variable : variables) {
            if (shared.contains(variable) && part.body().owns(variable)) {
                Local field = fieldFor(variable);
                statements.add(new Simple(Code.of("this.$L = $L", field, field)));
            }
        }
        statements.addAll(part.body().statements());
        part.body().setStatements(statements);
    }

    /** Locals of different blocks may have one name, which only the first keeps. */
    private Local fieldFor(Local local) {
        return fields.computeIfAbsent(local, unused -> {
            String name = local.name();
            if (!fieldNames.add(name)) {
                do {
                    name += "_" + fields.size();
                } while (!names.add(name));
            }
            return new Local(local.type(), name);
        });
    }
}
