package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.ENTRY_TEST;
import static dev.mochiquery.processor.code.RuntimeClass.SELECTION;
import static dev.mochiquery.processor.code.RuntimeClass.SIEVE;
import static dev.mochiquery.processor.code.RuntimeClass.SLOT_MEMO;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.table.EntryTest;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Sieved;
import dev.mochiquery.processor.plan.table.Slots;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the terms that read a table. */
final class TableCode {
    private final Emitter emitter;

    TableCode(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Null for any other term. */
    @Nullable
    Value value(Term term, Row row, Block block) {
        if (term instanceof ColumnRead read) {
            Scalar number = number(read.row(), row, block);
            return new ColumnCode(read.column())
                    .read(block, column(read, row, block), number.code())
                    .onlyIf(number.present());
        } else if (term instanceof RowAt at) {
            TypeName record = block.unit().representation().nameOf(at.type().shape());
            Scalar number = number(at.row(), row, block);
            return number.derive(table(at.table(), row, block).invoke("get", number.code()), record);
        } else if (term instanceof Sieved sieved) {
            return selection(sieved, row, block);
        } else if (term instanceof EntryTest test) {
            return entryTest(test, row, block);
        } else if (term instanceof EntryTest.Passes passes) {
            Code test = emitter.value(passes.test(), row, block).scalar().code();
            Scalar number = number(passes.read().row(), row, block);
            Code verdict = test.invoke("passes", number.code());
            return passes.type().canBeNone()
                    ? new Scalar(
                            verdict,
                            TypeName.BOOLEAN,
                            emitter.value(passes.read(), row, block).present())
                    : new Scalar(
                            block.simplify(number.present()).choose(verdict, test.invoke("passesNone")),
                            TypeName.BOOLEAN);
        }
        return null;
    }

    Scalar number(Term number, Row row, Block block) {
        return emitter.value(number, row, block).scalar();
    }

    Code table(Variable table, Row row, Block block) {
        return emitter.value(new Term.Ref(table), row, block).scalar().code();
    }

    Code column(ColumnRead read, Row row, Block block) {
        return table(read.table(), row, block).dot(read.column().name());
    }

    /** What a scan of row numbers binds. */
    static Row withNumber(Row row, Variable scanned, Value number) {
        return row.with(Map.of(pathOf(scanned), block -> number));
    }

    static Path pathOf(Variable scanned) {
        return Objects.requireNonNull(Path.of(RowAt.numberOf(scanned)));
    }

    static TypeName selectionType(Variable table, Block block) {
        return block.unit()
                .representation()
                .nameOf(new Sieved(table, List.of()).type().shape());
    }

    /** The runtime's {@code Selection} of the rows. */
    Code selectionOf(RowNumbers rows, Row row, Block block) {
        return rows.isWholeTable()
                ? Code.call(SELECTION, "of", table(rows.table(), row, block))
                : emitter.value(rows.rows(), row, block).scalar().code();
    }

    /** The same for those of the rows that pass a condition on the scanned variable. */
    Code selectionWhere(RowNumbers rows, Variable scanned, Term condition, Row row, Block block) {
        if (condition.equals(Term.TRUE)) {
            return selectionOf(rows, row, block);
        }
        TypeName type = selectionType(rows.table(), block);
        Block method = block.child();
        Code all = selectionOf(rows, row, method);
        Block lambda = method.functionBody(TypeName.BOOLEAN);
        Local number = lambda.name(TypeName.INT, scanned.name());
        returnWhether(condition, withNumber(row, scanned, new Scalar(number.code(), TypeName.INT)), lambda);
        Local made = method.name(type, "admitted");
        method.nest(made, Code.of("$L.where($L ->", all, number), lambda, ");");
        method.jump("return $L", made);
        return block.unit().extract(Names.compound("admit", rows.table().name()), type, method);
    }

    private void returnWhether(Term condition, Row row, Block lambda) {
        lambda.jump(
                "return $L",
                lambda.simplify(emitter.conditions.of(condition, row, lambda)).code());
    }

    private Value selection(Sieved sieved, Row row, Block block) {
        Code table = table(sieved.table(), row, block);
        List<Code> arguments = new ArrayList<>(List.of(table));
        sieved.sieves().forEach(sieve -> arguments.add(sieve(sieve, table, row, block)));
        return new Scalar(
                Code.call(SELECTION, "of", arguments.toArray(Code[]::new)), selectionType(sieved.table(), block));
    }

    private Code sieve(Term sieve, Code table, Row row, Block block) {
        if (sieve instanceof Sieved.Pair pair) {
            return table.dot(pair.left().name())
                    .invoke(
                            pair.isStrict() ? "below" : "atMost",
                            table.dot(pair.right().name()));
        }
        if (!(sieve instanceof Sieved.Bound bound)) {
            return emitter.value(sieve, row, block).scalar().code();
        }
        Code column = table.dot(bound.column().name());
        Scalar value = emitter.repeatable(bound.value(), row, block, "bound").scalar();
        String method = switch (bound.comparison()) {
            case EQUAL, MATCHES -> "equalTo";
            case LESS -> "below";
            case LESS_OR_EQUAL -> "atMost";
            case GREATER -> "above";
            case GREATER_OR_EQUAL -> "atLeast";
        };
        Code key = bound.column().isOrdered()
                ? Domain.of(bound.column().type().shape()).sortKey(value).code()
                : value.code();
        return block.simplify(value.present())
                .choose(
                        column.invoke(method, key),
                        bound.comparison() == Comparison.EQUAL
                                ? column.invoke("onlyNones")
                                : Code.of("$T.NOTHING", SIEVE));
    }

    /** In a method of its own, all that the lambda captures is effectively final. */
    private Value entryTest(EntryTest test, Row row, Block block) {
        TypeName element = new ColumnCode(test.column()).elementType();
        TypeName type = ParameterizedTypeName.get(ENTRY_TEST, element);
        Block method = block.child();
        Block lambda = method.functionBody(TypeName.BOOLEAN);
        Local entry = lambda.name(element, test.entry().name());
        returnWhether(test.condition(), row.with(test.entry(), Scalar.nullable(entry.code(), element)), lambda);
        Code column = table(test.table(), row, method).dot(test.column().name());
        Local made = method.name(type, "test");
        method.nest(made, Code.of("$L.test($L ->", column, entry), lambda, ");");
        method.jump("return $L", made);
        return new Scalar(
                block.unit().extract(Names.compound("test", test.column().name()), type, method), type);
    }

    /**
     * A key's number in some table of keys. {@code lookUp} writes the search for it, which runs only for a combination of
     * codes that is new to the memo.
     */
    Code remembered(Slots slots, Code memo, String hint, Row row, Block block, Function<Block, Code> lookUp) {
        Code slot = null;
        Code count = null;
        for (ColumnRead read : slots.columns()) {
            Code column = column(read, row, block);
            Scalar number = number(read.row(), row, block);
            Code own = block.simplify(number.present()).choose(column.invoke("slot", number.code()), Code.of("0L"));
            slot = slot == null ? own : slot.binary("*", column.invoke("slots")).binary("+", own);
            count = count == null
                    ? column.invoke("slots")
                    : Code.call(SLOT_MEMO, "product", count, column.invoke("slots"));
        }
        Code held = block.declare(TypeName.LONG, "slot", Objects.requireNonNull(slot));
        Code number = block.declare(TypeName.INT, hint, memo.invoke("get", held));
        Block unknown = block.when(Condition.compare(number, "==", Code.of("$T.UNKNOWN", SLOT_MEMO)));
        Code found = lookUp.apply(unknown);
        unknown.add("$L = $L", number, memo.invoke("put", held, Objects.requireNonNull(count), found));
        return number;
    }

    static Code newMemo(Cells.Variables owner, String hint) {
        return owner.declare(SLOT_MEMO, hint, Places.construct(SLOT_MEMO, List.of()));
    }
}
