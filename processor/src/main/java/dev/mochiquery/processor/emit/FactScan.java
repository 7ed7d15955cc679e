package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.plan.datalog.Fixpoint;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** Writes the code that derives a Datalog question's facts, and the loop over those that answer it. */
final class FactScan {
    /** The answers, and how to read the one at a position. */
    record Answers(Source source, BiFunction<Code, Block, Value> reader) {}

    private final Emitter emitter;
    private final Solve solve;
    private final Fixpoint fixpoint;
    private final RelationTables tables;
    private final Row row;
    private final Map<RuleVariable, Code> arguments = new HashMap<>();

    private FactScan(Emitter emitter, Solve solve, Row row, Block block) {
        this.emitter = emitter;
        this.solve = solve;
        this.row = row;
        fixpoint = solve.fixpoint();
        tables = fixpoint.resumes()
                ? Objects.requireNonNull(emitter.keptFacts.get(fixpoint))
                : new RelationTables(
                        emitter,
                        new Solve.Tables(
                                solve.ask().program(), fixpoint, solve.ask().origin()),
                        block);
    }

    static Answers of(Emitter emitter, Term list, Row row, Block block) {
        if (list instanceof Term.Let let) {
            return of(emitter, let.body(), emitter.bind(let, row, block), block);
        }
        FactScan scan = new FactScan(emitter, (Solve) list, row, block);
        scan.ask(block);
        scan.derive(block);
        return scan.answers(block);
    }

    private void ask(Block block) {
        for (Goal.Compute argument : solve.ask().program().arguments()) {
            Value value = emitter.repeatable(solve.ask().termOf(argument), row, block, "argument");
            Code number = tables.symbolsOf(argument.target()).add(block, value);
            arguments.put(argument.target(), block.declare(TypeName.INT, "asked", number));
        }
        Atom asked = fixpoint.asked();
        if (asked != null) {
            block.add(tables.relation(asked.relation()).invoke("add", numbersOf(asked.arguments())));
        }
    }

    private Code[] numbersOf(List<RuleVariable> variables) {
        return variables.stream().map(arguments::get).toArray(Code[]::new);
    }

    private void derive(Block block) {
        Block first = fixpoint.resumes()
                ? block.when(Condition.of(tables.prepared.invoke("contains")).not())
                : block;
        for (Fixpoint.Stratum stratum : fixpoint.strata()) {
            runOnce(stratum.once(), first);
            if (!stratum.followsQuestions()) {
                repeat(stratum.repeated(), first);
            }
        }
        if (fixpoint.resumes()) {
            first.add(tables.prepared.invoke("add"));
        }
        fixpoint.strata().stream()
                .filter(Fixpoint.Stratum::followsQuestions)
                .forEach(stratum -> repeat(stratum.repeated(), block));
    }

    /** Plain facts share a method, and any other rule has its own. */
    private void runOnce(List<DatalogRule> rules, Block block) {
        Map<Object, List<DatalogRule>> methods = new LinkedHashMap<>();
        for (DatalogRule rule : rules) {
            boolean isFact = rule.body().stream().allMatch(Goal.Compute.class::isInstance);
            methods.computeIfAbsent(isFact ? rule.head().relation() : rule, unused -> new ArrayList<>())
                    .add(rule);
        }
        for (List<DatalogRule> group : methods.values()) {
            Block method = block.child();
            group.forEach(rule -> new RuleCode(emitter, solve, tables, rule, row).write(method, null));
            block.add(block.unit().extract(verbFor(group.get(0)), TypeName.VOID, method));
        }
    }

    private static String verbFor(DatalogRule rule) {
        return Names.compound(
                rule.isBase() ? "load" : "derive", rule.head().relation().name());
    }

    /** Each rule's method says whether it had new facts to read, and they take turns until none has. */
    private void repeat(List<DatalogRule> rules, Block block) {
        if (rules.isEmpty()) {
            return;
        }
        Code isGrowing = block.declare(TypeName.BOOLEAN, "isGrowing", Condition.TRUE.code());
        Block round = block.child();
        block.loop(Code.of("while ($L)", isGrowing), round);
        for (DatalogRule rule : rules) {
            Code newFacts = tables.newFacts(rule);
            Block method = round.child();
            method.when(Condition.of(newFacts.invoke("hasRun")).not()).jump("return false");
            new RuleCode(emitter, solve, tables, rule, row).write(method, newFacts);
            method.jump("return true");
            String verb = Names.compound("extend", rule.head().relation().name());
            Code call = block.unit().extract(verb, TypeName.BOOLEAN, method);
            round.add(round.isEmpty() ? "$L = $L" : "$L |= $L", isGrowing, call);
        }
    }

    private Answers answers(Block block) {
        Atom answer = fixpoint.answer();
        Code relation = tables.relation(answer.relation());
        List<Integer> key = answer.columnsWhere(arguments::containsKey);
        List<RuleVariable> others = answer.at(answer.columnsWhere(variable -> !arguments.containsKey(variable)));
        if (key.isEmpty()) {
            return answers(
                    relation.invoke("size"),
                    others,
                    (fact, column) -> relation.invoke("get", fact, Code.of("$L", column)),
                    block);
        } else if (others.isEmpty()) {
            Condition holds = Condition.of(relation.invoke("contains", numbersOf(answer.arguments())));
            return answers(holds.choose(Code.of("1"), Code.of("0")), others, (fact, column) -> fact, block);
        }
        Code index = tables.index(answer.relation(), key);
        block.add(index.invoke("catchUp"));
        Code number = RuleCode.keyIn(index, numbersOf(answer.at(key)), block);
        Code start = block.declare(TypeName.INT, "start", index.invoke("start", number));
        Code width = Code.of("$L", others.size());
        BiFunction<Code, String, Code> byWidth =
                (code, operator) -> others.size() == 1 ? code : code.binary(operator, width);
        return answers(
                byWidth.apply(index.invoke("end", number).binary("-", start), "/"),
                others,
                (fact, column) ->
                        index.invoke("get", RuleCode.plus(start.binary("+", byWidth.apply(fact, "*")), column)),
                block);
    }

    private Answers answers(
            Code count, List<RuleVariable> columns, BiFunction<Code, Integer, Code> numbers, Block block) {
        return new Answers(new Source.Count(block.declare(TypeName.INT, "answers", count), "fact"), (fact, body) -> {
            Map<String, Value> fields = new LinkedHashMap<>();
            for (RuleVariable variable : solve.ask().answers()) {
                fields.put(
                        variable.name(), tables.value(variable, numbers.apply(fact, columns.indexOf(variable)), body));
            }
            return new Value.Struct(fields, Condition.TRUE);
        });
    }
}
