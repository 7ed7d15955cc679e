package dev.mochiquery.processor.emit;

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
import dev.mochiquery.processor.type.Names;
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

    private final Set<RuleVariable> computed = new HashSet<>();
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

    /** {@code newFacts} is given if the first atom is to match only the facts that the rule has not read. */
    void write(Block outer, @Nullable Code newFacts) {
        Block loops = outer.child();
        Block block = loops;
        if (newFacts != null) {
            block = loops.child();
            loops.loop(Code.of("while ($L)", newFacts.invoke("hasRun")), block);
        }
        Block run = block;
        List<Goal> goals = new ArrayList<>(rule.body());
        Code unread = newFacts;
        while (!goals.isEmpty()) {
            Goal goal = goals.remove(0);
            if (goal instanceof Atom atom && unread != null) {
                block = scanRun(atom, unread, goals, block);
                unread = null;
            } else {
                block = satisfy(goal, block);
            }
        }
        derive(block, newFacts != null);
        if (newFacts != null) {
            run.add(newFacts.invoke("markRead"));
        }
        indexes.forEach(index -> outer.add(index.invoke("catchUp")));
        outer.inline(loops);
    }

    private Block satisfy(Goal goal, Block block) {
        Block inner = goal instanceof Atom atom ? match(atom, block) : test(goal, block);
        bound.addAll(goal.gives());
        return inner;
    }

    /** A run's facts differ only in their last value, so the goals that can do without it run once for all of them. */
    private Block scanRun(Atom atom, Code newFacts, List<Goal> later, Block run) {
        Block block = run;
        int last = atom.arguments().size() - 1;
        if (last < 0) {
            return block;
        }
        Code relation = tables.relation(atom.relation());
        Code start = newFacts.invoke("start");
        List<RuleVariable> shared = atom.arguments().subList(0, last);
        block = take(shared, column -> relation.invoke("get", start, Code.of("$L", column)), block);
        bound.addAll(shared);
        RuleVariable varying = atom.arguments().get(last);
        for (Goal goal : List.copyOf(later)) {
            if (goal instanceof Goal.Present present && present.variable().equals(varying)) {
                continue;
            }
            if (!(goal instanceof Goal.Present
                    || (goal instanceof Atom other && !other.arguments().contains(varying)))) {
                break;
            }
            later.remove(goal);
            block = satisfy(goal, block);
        }
        Block body = block.child();
        Code fact = loop("fact", start, newFacts.invoke("end"), 1, block, body);
        bound.add(varying);
        return take(List.of(varying), unused -> relation.invoke("get", fact, Code.of("$L", last)), body);
    }

    private static Code loop(String hint, Code from, Code to, int stride, Block outer, Block body) {
        Local at = body.name(TypeName.INT, hint);
        Local end = body.name(TypeName.INT, Names.compound(at.name(), "end"));
        Code step = stride == 1 ? Code.of("$L++", at) : Code.of("$L += $L", at, stride);
        outer.loop(Code.of("for (int $L = $L, $L = $L;$W$L < $L;$W$L)", at, from, end, to, at, end, step), body);
        return at.code();
    }

    private Block test(Goal goal, Block block) {
        if (goal instanceof Goal.Negated negated) {
            return block.when(exists(negated.atom(), block).not());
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
        computed.add(target);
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
            return block.when(exists(atom, block));
        } else if (key.isEmpty()) {
            return scan(atom, block);
        }
        Code index = indexOf(atom, key);
        Code number = keyIn(index, numbersOf(atom.at(key)), block);
        Block body = block.child();
        Code at = loop(
                Names.compound("at", atom.relation().name()),
                index.invoke("start", number),
                index.invoke("end", number),
                others.size(),
                block,
                body);
        return take(atom.at(others), column -> index.invoke("get", plus(at, column)), body);
    }

    static Code keyIn(Code index, Code[] values, Block block) {
        return values.length == 1 ? values[0] : block.declare(TypeName.INT, "key", index.invoke("find", values));
    }

    static Code plus(Code base, int offset) {
        return offset == 0 ? base : base.binary("+", Code.of("$L", offset));
    }

    private Block scan(Atom atom, Block block) {
        Code relation = tables.relation(atom.relation());
        Block body = block.child();
        Local fact = body.name(TypeName.INT, "fact");
        block.loop(Code.of("for (int $L = 0; $L; $L++)", fact, relation.invoke("has", fact.code()), fact), body);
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

    private Condition exists(Atom atom, Block block) {
        List<Integer> key = atom.columnsWhere(bound::contains);
        Code relation = tables.relation(atom.relation());
        if (key.size() == atom.arguments().size()) {
            return Condition.of(relation.invoke("contains", numbersOf(atom.arguments())));
        }
        if (key.isEmpty()) {
            return Condition.compare(relation.invoke("size"), ">", Code.of("0"));
        }
        Code index = indexOf(atom, key);
        return Condition.compare(index.invoke("end", keyIn(index, numbersOf(atom.at(key)), block)), ">", Code.of("0"));
    }

    private Code indexOf(Atom atom, List<Integer> key) {
        Code index = tables.index(atom.relation(), key);
        indexes.add(index);
        return index;
    }

    private Code numberOf(RuleVariable variable) {
        return Objects.requireNonNull(numbers.get(variable), variable.name());
    }

    private Code[] numbersOf(List<RuleVariable> variables) {
        return variables.stream().map(this::numberOf).toArray(Code[]::new);
    }

    /** A value that only the head needs is numbered last, when all tests have passed. */
    private void derive(Block outer, boolean isRepeated) {
        Atom head = rule.head();
        Code relation = tables.relation(head.relation());
        Block block =
                isRepeated && head.arguments().size() == 2 && numbers.keySet().containsAll(head.arguments())
                        ? outer.when(Condition.of(relation.invoke("plainlyContains", numbersOf(head.arguments())))
                                .not())
                        : outer;
        List<Code> invented = new ArrayList<>();
        for (RuleVariable variable : new LinkedHashSet<>(head.arguments())) {
            if (computed.contains(variable) || !numbers.containsKey(variable)) {
                Variable typed = tables.program.variableOf(variable);
                Value value = emitter.value(new Term.Ref(typed), row, block);
                numbers.computeIfAbsent(
                        variable, unused -> tables.symbolsOf(variable).add(block, value));
                addObjects(value, block, invented);
            }
        }
        Code adding = relation.invoke("add", numbersOf(head.arguments()));
        if (invented.isEmpty() || !solve.fixpoint().limited().contains(head.relation())) {
            block.add(adding);
        } else {
            Block isNew = block.when(Condition.of(adding));
            invented.forEach(value -> isNew.add(relation.invoke("weigh", value)));
        }
    }

    private static void addObjects(Value value, Block block, List<Code> objects) {
        if (value instanceof Value.Struct struct) {
            struct.fields().keySet().forEach(name -> addObjects(struct.field(name), block, objects));
        } else if (!value.scalar().unboxedType().isPrimitive()) {
            objects.add(value.scalar().orNull(block));
        }
    }
}
