package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes one Datalog rule, whose goals are in order, as loops inside each other. */
final class RuleCode {
    private final Emitter emitter;
    private final Solve solve;
    private final RelationTables tables;
    private final DatalogRule rule;

    /** The number of each variable's value. */
    private final Map<RuleVariable, Code> numbers = new HashMap<>();

    /** Also those that have no number, because no atom needs one. */
    private final Set<RuleVariable> bound = new HashSet<>();

    private final Set<Code> indexes = new LinkedHashSet<>();
    private Row row;

    RuleCode(Emitter emitter, Solve solve, RelationTables tables, DatalogRule rule, Row outer) {
        this.emitter = emitter;
        this.solve = solve;
        this.tables = tables;
        this.rule = rule;
        row = outer;
    }

    static String hintFor(String variable) {
        return Names.decapitalised(Names.toJava(variable));
    }

    /** {@code firstNew} is given if the first atom is to match only the facts from there on. */
    void write(Block outer, @Nullable Code firstNew) {
        Block loops = outer.child();
        Block block = loops;
        Code from = firstNew;
        for (Goal goal : rule.body()) {
            if (goal instanceof Atom atom) {
                block = from != null ? scan(atom, from, block) : match(atom, block);
                from = null;
            } else {
                block = test(goal, block);
            }
            bound.addAll(goal.gives());
        }
        derive(block);
        indexes.forEach(index -> outer.add(index.invoke("catchUp")));
        outer.inline(loops);
    }

    private Block test(Goal goal, Block block) {
        if (goal instanceof Goal.Negated negated) {
            return block.when(exists(negated.atom()).not());
        } else if (goal instanceof Goal.Present present) {
            RuleVariable variable = present.variable();
            return block.when(
                    tables.symbolsOf(variable).value(block, numberOf(variable)).present());
        } else if (goal instanceof Goal.Compute compute) {
            return compute(compute.target(), solve.ask().termOf(compute), block);
        } else if (goal instanceof Goal.Each each) {
            return each(each, block);
        }
        return emitter.conditions.when(solve.ask().termOf((Goal.Test) goal), row, block);
    }

    private Block each(Goal.Each each, Block outer) {
        Term list = solve.ask().termOf(each);
        for (; list instanceof Term.Let let; list = let.body()) {
            row = emitter.bind(let, row, outer);
        }
        Query.Collect rows = Query.Collect.over(list, "row");
        List<Block> inner = new ArrayList<>();
        emitter.pipelines.open(rows.steps(), row, outer).run(new LoopDriver(outer), (body, current) -> {
            row = emitter.bind(tables.program.variableOf(each.row()), rows.select(), current, body);
            inner.add(body);
        });
        return inner.get(0);
    }

    private Block compute(RuleVariable target, Term term, Block block) {
        Value value = emitter.repeatable(term, row, block, "value");
        if (numbers.containsKey(target)) {
            return block.when(Condition.compare(tables.symbolsOf(target).find(block, value), "==", numberOf(target)));
        }
        Variable variable = tables.program.variableOf(target);
        if (bound.contains(target)) {
            Value known = emitter.value(new Term.Ref(variable), row, block);
            return block.when(Comparison.EQUAL.test(
                    block, known, value, variable.type().orNoneIf(term.type().presence())));
        }
        row = row.with(variable, value);
        if (rule.atoms().stream().anyMatch(atom -> atom.arguments().contains(target))
                || Collections.frequency(rule.head().arguments(), target) > 1) {
            numbers.put(
                    target,
                    block.declare(
                            TypeName.INT,
                            hintFor(target.name()),
                            tables.symbolsOf(target).add(block, value)));
        }
        return block;
    }

    private Block match(Atom atom, Block block) {
        List<Integer> key = atom.columnsWhere(bound::contains);
        List<Integer> others = atom.columnsWhere(variable -> !bound.contains(variable));
        if (atom.at(others).stream().allMatch(variable -> rule.count(variable) == 1)) {
            return block.when(exists(atom));
        } else if (key.isEmpty()) {
            return scan(atom, Code.of("0"), block);
        }
        Code matches = block.declare(ArrayTypeName.of(TypeName.INT), "matches", search(atom, key));
        Block body = block.child();
        Local at = body.name(TypeName.INT, "at");
        Local end = body.name(TypeName.INT, "end");
        Code step = others.size() == 1 ? Code.of("$L++", at) : Code.of("$L += $L", at, others.size());
        block.loop(Code.of("for (int $L = 1, $L = $L[0]; $L < $L; $L)", at, end, matches, at, end, step), body);
        return take(atom.at(others), column -> matches.at(plus(at.code(), column)), body);
    }

    static Code plus(Code base, int offset) {
        return offset == 0 ? base : base.binary("+", Code.of("$L", offset));
    }

    private Block scan(Atom atom, Code from, Block block) {
        Code relation = tables.relation(atom.relation());
        Block body = block.child();
        Local fact = body.name(TypeName.INT, "fact");
        block.loop(Code.of("for (int $L = $L; $L; $L++)", fact, from, relation.invoke("has", fact.code()), fact), body);
        return take(atom.arguments(), column -> relation.invoke("get", fact.code(), Code.of("$L", column)), body);
    }

    /** Binds each variable to a fact's value, or compares the two. */
    private Block take(List<RuleVariable> variables, IntFunction<Code> values, Block body) {
        Block block = body;
        for (int column = 0; column < variables.size(); column++) {
            RuleVariable variable = variables.get(column);
            if (numbers.containsKey(variable)) {
                block = block.when(Condition.compare(values.apply(column), "==", numberOf(variable)));
                continue;
            }
            Code number = block.declare(TypeName.INT, hintFor(variable.name()), values.apply(column));
            numbers.put(variable, number);
            Variable typed = tables.program.variables().get(variable);
            if (typed != null) {
                row = row.with(Map.of(new Path(typed, null), where -> tables.value(variable, number, where)));
            }
        }
        return block;
    }

    private Condition exists(Atom atom) {
        List<Integer> key = atom.columnsWhere(bound::contains);
        Code relation = tables.relation(atom.relation());
        if (key.size() == atom.arguments().size()) {
            return Condition.of(relation.invoke("contains", numbersOf(atom.arguments())));
        }
        return key.isEmpty()
                ? Condition.compare(relation.invoke("size"), ">", Code.of("0"))
                : Condition.compare(search(atom, key).at(Code.of("0")), ">", Code.of("1"));
    }

    private Code search(Atom atom, List<Integer> key) {
        Code index = tables.index(atom.relation(), key);
        indexes.add(index);
        return index.invoke("find", numbersOf(atom.at(key)));
    }

    private Code numberOf(RuleVariable variable) {
        return Objects.requireNonNull(numbers.get(variable), variable.name());
    }

    private Code[] numbersOf(List<RuleVariable> variables) {
        return variables.stream().map(this::numberOf).toArray(Code[]::new);
    }

    /** A value that only the head needs is numbered last, when all tests have passed. */
    private void derive(Block block) {
        Atom head = rule.head();
        List<Code> lengths = new ArrayList<>();
        for (RuleVariable variable : head.arguments()) {
            if (!numbers.containsKey(variable)) {
                Variable typed = tables.program.variableOf(variable);
                Value value = emitter.value(new Term.Ref(typed), row, block);
                numbers.put(variable, tables.symbolsOf(variable).add(block, value));
                addLengths(value, typed.type(), block, lengths);
            }
        }
        Code relation = tables.relation(head.relation());
        Code adding = relation.invoke("add", numbersOf(head.arguments()));
        if (lengths.isEmpty() || !solve.fixpoint().limited().contains(head.relation())) {
            block.add(adding);
        } else {
            Block isNew = block.when(Condition.of(adding));
            lengths.forEach(length -> isNew.add(relation.invoke("weigh", length)));
        }
    }

    private static void addLengths(Value value, Type type, Block block, List<Code> lengths) {
        if (value instanceof Value.Struct struct && type.shape() instanceof Shape.Fields record) {
            record.fields().forEach(field -> addLengths(struct.field(field.name()), field.type(), block, lengths));
        } else if (type.is(Shape.Basic.STRING) || type.isHeldIn(Container.Kind.COLLECTION)) {
            Code length = value.scalar().code().invoke(type.isList() ? "size" : "length");
            lengths.add(block.simplify(value.present()).choose(length, Code.of("0")));
        }
    }
}
