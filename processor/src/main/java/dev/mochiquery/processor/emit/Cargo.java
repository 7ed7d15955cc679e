package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** What a join or a sort keeps of each row: only what is read after it. */
final class Cargo {
    /** Copying a few fields saves a cache miss for each later read. Beyond that, keeping the row is cheaper. */
    private static final int MAX_COPIED_FIELDS = 8;

    private final Emitter emitter;
    private final Cells cells;
    private final Uses before;
    private final List<Variable> variables;
    private final boolean copiesEverything;
    private final boolean isIndex;
    private final Map<Path, Holder> values = new HashMap<>();
    private final Map<Variable, Cells.Cell> flags = new HashMap<>();
    private final Map<Path, Binding.Stored> stored = new HashMap<>();

    /** For each earlier operator that holds some of the values, the row numbers there. */
    private final Map<Code, Cells.Cell> rowNumbers = new LinkedHashMap<>();

    /**
     * Prepares to keep some variables.
     *
     * @param upstream the steps that give the rows, and everything else that reads them before they are kept
     * @param copiesEverything whether earlier operators' stores may be out of scope where this one is read
     */
    Cargo(
            Emitter emitter,
            Cells cells,
            List<? extends Node> upstream,
            List<Variable> variables,
            boolean copiesEverything) {
        this.emitter = emitter;
        this.cells = cells;
        this.variables = variables;
        this.copiesEverything = copiesEverything;
        isIndex = upstream.stream().anyMatch(Index.class::isInstance);
        before = emitter.uses.within(upstream);
    }

    Cargo(Emitter emitter, Cells cells, List<Step> upstream) {
        this(emitter, cells, upstream, Terms.boundBy(upstream), false);
    }

    void keep(Row row, Block block, Code at) {
        for (Variable variable : variables) {
            Map<Path, Term> needed = emitter.uses.outside(before, variable);
            Path whole = new Path(variable, null);
            Binding binding = row.find(whole);
            if (binding != null && !needed.isEmpty() && keepsWhole(binding, needed, whole, block)) {
                needed = Map.of(whole, new Term.Ref(variable));
            }
            Block present = binding == null || needed.isEmpty() || needed.containsKey(whole)
                    ? block
                    : whenPresent(variable, binding.read(block), block, at);
            needed.forEach((path, term) -> keep(path, term, row, present, at));
        }
    }

    private boolean keepsWhole(Binding binding, Map<Path, Term> needed, Path whole, Block block) {
        if (binding instanceof Binding.Stored || needed.containsKey(whole)) {
            return true;
        }
        // A row that may be none needs a flag too, which pays only where rows are often read in random order.
        return binding.read(block) instanceof Scalar object
                && (needed.size() > MAX_COPIED_FIELDS
                        || !(isIndex || block.simplify(object.present()).isTrue()));
    }

    /** The fields of an object that may be none share one flag. */
    private Block whenPresent(Variable variable, Value value, Block block, Code at) {
        Condition present = block.simplify(value.present());
        if (!(value instanceof Scalar) || present.isTrue()) {
            return block;
        }
        Cells.Cell flag = cells.declare(TypeName.BOOLEAN, Names.compound("has", variable.name()));
        flag.set(block, at, present.code());
        flags.put(variable, flag);
        return block.when(present);
    }

    private Value read(Path path, Holder holder, Code number) {
        Cells.Cell flag = flags.get(path.variable());
        return holder.get(number).onlyIf(flag == null ? Condition.TRUE : Condition.of(flag.get(number)));
    }

    private void keep(Path path, Term term, Row row, Block block, Code at) {
        if (!copiesEverything && row.find(path) instanceof Binding.Stored earlier) {
            stored.put(path, earlier);
            rowNumbers.computeIfAbsent(earlier.row(), number -> {
                Cells.Cell cell = cells.declare(TypeName.INT, number.toString());
                cell.set(block, at, number);
                return cell;
            });
            return;
        }
        Value value = emitter.value(term, row, block);
        Type type = Holder.typeOf(block, value, term.type());
        Holder holder = new Holder(block.unit().representation(), cells, type, Terms.hint(term, "value"));
        holder.set(block, at, value);
        values.put(path, holder);
    }

    /** The variables of the row with this number. */
    Map<Path, Binding> at(Block block, Code number) {
        return at(block, number, false);
    }

    /** With {@code mayBeMissing}, a negative number is a row in which everything is none. */
    Map<Path, Binding> at(Block block, Code number, boolean mayBeMissing) {
        Condition isThere = mayBeMissing ? isRow(number) : Condition.TRUE;
        Map<Code, Code> numbers = new HashMap<>();
        rowNumbers.forEach((name, cell) -> numbers.put(
                name, block.declare(TypeName.INT, name.toString(), isThere.choose(cell.get(number), Code.of("-1")))));
        Map<Path, Binding> bindings = new HashMap<>();
        values.forEach((path, holder) ->
                bindings.put(path, stored(number, (unused, index) -> read(path, holder, index), mayBeMissing)));
        stored.forEach((path, earlier) -> bindings.put(
                path, stored(Objects.requireNonNull(numbers.get(earlier.row())), earlier.reader(), mayBeMissing)));
        return bindings;
    }

    static Condition isRow(Code number) {
        return Condition.compare(number, ">=", Code.of("0"));
    }

    private static Binding stored(Code number, BiFunction<Block, Code, Value> reader, boolean mayBeMissing) {
        return new Binding.Stored(
                number,
                !mayBeMissing
                        ? reader
                        : (block, index) -> {
                            Block isThere = block.fork(isRow(index));
                            Value value = reader.apply(isThere, index);
                            if (!isThere.isEmpty()) {
                                block.when(isRow(index), isThere);
                            }
                            return value.onlyIf(isRow(index));
                        });
    }

    /** The cell that holds a path's whole value. */
    Optional<Value> valueAt(Path path, Code number) {
        return Optional.ofNullable(values.get(path)).map(holder -> read(path, holder, number));
    }
}
