package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Writes a result that is a table. It makes no record, unless the record's own code must run. A column that comes
 * straight from another table is copied last, in one loop, by the numbers of its rows.
 */
final class TableSink {
    private static final ClassName ROW_LIST = RuntimeClass.named("RowList");

    private final Emitter emitter;
    private final Query.Collect query;
    private final TableType table;
    private final Block prologue;
    private final Row outer;

    /** By the term for a row's number, the list of those numbers. */
    private final Map<Term, Local> rowLists = new LinkedHashMap<>();

    private final Map<TableColumn, ColumnRead> copied = new LinkedHashMap<>();

    TableSink(Emitter emitter, Query.Collect query, TableType table, Row outer, Block prologue) {
        this.emitter = emitter;
        this.query = query;
        this.table = table;
        this.outer = outer;
        this.prologue = prologue;
    }

    Value collect(Pipeline pipeline, String name) {
        Local builder = prologue.name(table.builder(), "columns");
        // What is copied is known only when the loop is written, and is declared in front of it.
        Block loop = prologue.fork(Condition.TRUE);
        pipeline.run(new LoopDriver(loop), (body, row) -> add(query.select(), builder.code(), row, body));
        Code capacity = copied.size() == table.columns().size()
                ? Code.of("0")
                : pipeline.count().capacity();
        prologue.declare(builder, Places.construct(table.builder(), List.of(capacity)));
        rowLists.values()
                .forEach(list -> prologue.declare(
                        list,
                        Places.construct(ROW_LIST, List.of(pipeline.count().size()))));
        prologue.inline(loop);
        copied.forEach((column, read) -> prologue.add(builder.code()
                .dot(column.name())
                .invoke(
                        "copy",
                        emitter.tables.column(read, outer, prologue),
                        Objects.requireNonNull(rowLists.get(read.row())).code())));
        return new Scalar(
                prologue.declareForEffect(table.name(), name, builder.code().invoke("build")), table.name());
    }

    /** Sorted rows lie far apart. It is quicker to make their records if each column is first put in that order. */
    static Optional<Value> sortedRecords(
            Emitter emitter, Query.Collect query, Pipeline pipeline, Row outer, Block block) {
        if (!(Terms.bare(query.select()) instanceof RowAt at)
                || !(query.steps().get(query.steps().size() - 1) instanceof Step.Sort)
                || query.steps().stream()
                        .anyMatch(step -> step instanceof Probe probe && probe.kind() != Step.JoinKind.INNER)
                || !query.steps().stream()
                        .anyMatch(step ->
                                step instanceof Step.Scan scan && at.row().equals(RowAt.numberOf(scan.variable())))) {
            return Optional.empty();
        }
        return TableType.of(at.table().type().shape())
                .filter(table -> table.record().isPlainRecord()
                        && table.columns().stream().noneMatch(TableColumn::isIndexed))
                .map(table -> new TableSink(emitter, query, table, outer, block).collect(pipeline, "inOrder"));
    }

    private void add(Term given, Code builder, Row row, Block block) {
        Term select = Terms.bare(given);
        if (select instanceof Term.Let let) {
            add(let.body(), builder, emitter.bind(let, row, block), block);
        } else if (select instanceof Term.Construct made && isCanonical(made.factory())) {
            addColumns(made.arguments(), builder, row, block);
        } else if (select instanceof RowAt at) {
            addColumns(
                    Terms.each(table.columns(), at::read),
                    builder,
                    row,
                    requireRow(emitter.value(at, row, block), block));
        } else {
            Scalar record =
                    emitter.value(select, row, block).pinned(block, "row").scalar();
            requireRow(record, block).add(builder.invoke("add", record.code()));
        }
    }

    private boolean isCanonical(Factory factory) {
        return table.record().isPlainRecord()
                && factory.setters() == null
                && Terms.each(
                                factory.inputs(),
                                input -> List.of(input.name(), input.type().name()))
                        .equals(Terms.each(
                                table.columns(),
                                column -> List.of(column.name(), column.type().name())));
    }

    private Block requireRow(Value row, Block block) {
        block.require(row.present(), Code.call(CHECKS, "none", emitter.site(query.origin())));
        return block;
    }

    private void addColumns(List<? extends Term> values, Code builder, Row row, Block block) {
        for (int i = 0; i < values.size(); i++) {
            TableColumn column = table.columns().get(i);
            if (Terms.bare(values.get(i)) instanceof ColumnRead read && canCopy(read, column, row, block)) {
                copied.put(column, read);
                rowLists.computeIfAbsent(read.row(), number -> {
                    Local list = prologue.name(ROW_LIST, Names.compound(Terms.hint(number, "row"), "kept"));
                    block.add(list.code()
                            .invoke(
                                    "add",
                                    emitter.tables.number(number, row, block).code()));
                    return list;
                });
            } else {
                new ColumnCode(column)
                        .add(
                                block,
                                builder.dot(column.name()),
                                emitter.repeatable(values.get(i), row, block, column.name()));
            }
        }
    }

    /** The two tables may then share the column, so the result must not add an index to it. */
    private boolean canCopy(ColumnRead read, TableColumn into, Row row, Block block) {
        return !into.isIndexed()
                && new ColumnCode(read.column()).type().equals(new ColumnCode(into).type())
                && block.simplify(emitter.tables.number(read.row(), row, block).present())
                        .isTrue();
    }
}
