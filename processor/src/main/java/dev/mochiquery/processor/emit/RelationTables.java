package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.NEW_FACTS;
import static dev.mochiquery.processor.code.RuntimeClass.RELATION;
import static dev.mochiquery.processor.code.RuntimeClass.RELATION_INDEX;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.ir.datalog.Symbols;
import dev.mochiquery.processor.plan.datalog.Fixpoint;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The locals that hold what a Datalog question derives. */
final class RelationTables {
    final RuleSet program;

    /** Has a fact once the strata that no question changes are derived. */
    final Code prepared;

    private final Map<Relation, Code> relations = new HashMap<>();
    private final Map<Symbols, SymbolTable> symbols = new HashMap<>();
    private final Map<List<Object>, Code> indexes = new HashMap<>();
    private final IdentityHashMap<DatalogRule, Code> newFacts = new IdentityHashMap<>();

    RelationTables(Emitter emitter, Solve.Tables tables, Block block) {
        program = tables.program();
        Fixpoint fixpoint = tables.fixpoint();
        Code site = block.declare(ClassName.get(String.class), "site", emitter.site(tables.origin()));
        prepared = block.declare(RELATION, "prepared", Code.of("new $T($L, \"\", 0)", RELATION, site));
        List<Atom> atoms = new ArrayList<>();
        fixpoint.rules().forEach(rule -> atoms.addAll(Terms.concat(rule.atoms(), List.of(rule.head()))));
        Stream.of(fixpoint.asked(), fixpoint.answer()).filter(Objects::nonNull).forEach(atoms::add);
        for (Atom atom : atoms) {
            atom.arguments().stream()
                    .map(program.symbols()::get)
                    .filter(Objects::nonNull)
                    .forEach(each -> symbols.computeIfAbsent(each, unused -> new SymbolTable(each, block)));
        }
        for (Atom atom : atoms) {
            relations.computeIfAbsent(atom.relation(), relation -> {
                Code made = Code.of(
                        "new $T($L, $L, $L)",
                        RELATION,
                        site,
                        Code.string(relation.written()),
                        atom.arguments().size());
                Code limited = made.invoke("limitedTo", Code.of("$LL", emitter.limits.maxRows()));
                return block.declare(
                        RELATION,
                        Names.compound(relation.name(), "facts"),
                        fixpoint.limited().contains(relation) ? limited : made);
            });
        }
        declareIndex(fixpoint.answer(), fixpoint.answer().columnsWhere(program::isArgument), block);
        for (Fixpoint.Stratum stratum : fixpoint.strata()) {
            stratum.once().forEach(rule -> declareIndexes(rule, block));
            for (DatalogRule rule : stratum.repeated()) {
                declareIndexes(rule, block);
                Relation growing = rule.matches().get(0).relation();
                Code made = Code.of("new $T($L)", NEW_FACTS, relation(growing));
                newFacts.put(rule, block.declare(NEW_FACTS, Names.compound("new", growing.name()), made));
            }
        }
    }

    /** One that no rule turns out to read is dropped, as is any unread local. */
    private void declareIndexes(DatalogRule rule, Block block) {
        Set<RuleVariable> bound = new HashSet<>();
        for (Goal goal : rule.body()) {
            goal.reads().ifPresent(atom -> declareIndex(atom, atom.columnsWhere(bound::contains), block));
            bound.addAll(goal.gives());
        }
    }

    private void declareIndex(Atom atom, List<Integer> key, Block block) {
        indexes.computeIfAbsent(List.of(atom.relation(), key), unused -> {
            List<Code> arguments =
                    Terms.concat(List.of(relation(atom.relation())), Terms.each(key, at -> Code.of("$L", at)));
            String name = atom.relation().name() + "_by_" + String.join("_", Terms.each(key, String::valueOf));
            return block.declare(RELATION_INDEX, Names.toJava(name), Places.construct(RELATION_INDEX, arguments));
        });
    }

    Code relation(Relation relation) {
        return Objects.requireNonNull(relations.get(relation));
    }

    Code index(Relation relation, List<Integer> key) {
        return Objects.requireNonNull(indexes.get(List.of(relation, key)));
    }

    Code newFacts(DatalogRule rule) {
        return Objects.requireNonNull(newFacts.get(rule));
    }

    SymbolTable symbolsOf(RuleVariable variable) {
        return Objects.requireNonNull(symbols.get(program.symbols().get(variable)), variable.name());
    }

    /** The value for a number, which is known to be present if the variable's type says so. */
    Value value(RuleVariable variable, Code number, Block block) {
        Value value = symbolsOf(variable).value(block, number);
        return program.variableOf(variable).type().canBeNone() ? value : value.presentIf(Condition.TRUE);
    }
}
