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
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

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
        if (!(pipeline instanceof BatchPipeline batches && !prologue.isInLoop() && copiesBatches(batches, loop))) {
            pipeline.run(new LoopDriver(loop), (body, row) -> add(query.select(), builder.code(), row, body));
        }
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

    /** If every column is copied, no loop over the rows is needed. */
    private boolean copiesBatches(BatchPipeline input, Block loop) {
        List<? extends Term> values = columnsOf(Terms.bare(query.select())).orElse(List.of());
        Map<TableColumn, ColumnRead> reads = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            TableColumn column = table.columns().get(i);
            if (Terms.bare(values.get(i)) instanceof ColumnRead read
                    && canCopy(read, column)
                    && input.sideOf(List.of(read)).isPresent()) {
                reads.put(column, read);
            }
        }
        if (reads.size() < table.columns().size()) {
            return false;
        }
        BatchPipeline.Batch batch = input.start(new LoopDriver(loop), UnaryOperator.identity());
        reads.forEach((column, read) -> copy(
                read,
                column,
                batch.block,
                list -> list.invoke(
                        "addAll",
                        batch.batch,
                        Code.of("$L", input.sideOf(List.of(read)).getAsInt()))));
        return true;
    }

    private void copy(ColumnRead read, TableColumn into, Block block, UnaryOperator<Code> addition) {
        copied.put(into, read);
        rowLists.computeIfAbsent(read.row(), number -> {
            Local list = prologue.name(ROW_LIST, Names.compound(Terms.hint(number, "row"), "kept"));
            block.add(addition.apply(list.code()));
            return list;
        });
    }

    /** Empty if the record has to be made. */
    private Optional<List<? extends Term>> columnsOf(Term select) {
        if (select instanceof RowAt at) {
            return Optional.of(Terms.each(table.columns(), at::read));
        }
        return select instanceof Term.Construct made && made.isOfPlainRecord()
                ? Optional.of(made.arguments())
                : Optional.empty();
    }

    private void add(Term given, Code builder, Row row, Block block) {
        Term select = Terms.bare(given);
        if (select instanceof Term.Let let) {
            add(let.body(), builder, emitter.bind(let, row, block), block);
        } else if (columnsOf(select).isPresent()) {
            if (select instanceof RowAt) {
                requireRow(emitter.value(select, row, block), block);
            }
            addColumns(columnsOf(select).orElseThrow(), builder, row, block);
        } else {
            Scalar record =
                    emitter.value(select, row, block).pinned(block, "row").scalar();
            requireRow(record, block);
            block.add(builder.invoke("add", record.code()));
        }
    }

    private void requireRow(Value row, Block block) {
        block.require(row.present(), Code.call(CHECKS, "none", emitter.site(query.origin())));
    }

    private void addColumns(List<? extends Term> values, Code builder, Row row, Block block) {
        for (int i = 0; i < values.size(); i++) {
            TableColumn column = table.columns().get(i);
            if (Terms.bare(values.get(i)) instanceof ColumnRead read
                    && canCopy(read, column)
                    && block.simplify(emitter.tables
                                    .number(read.row(), row, block)
                                    .present())
                            .isTrue()) {
                copy(
                        read,
                        column,
                        block,
                        list -> list.invoke(
                                "add",
                                emitter.tables.number(read.row(), row, block).code()));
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
    private static boolean canCopy(ColumnRead read, TableColumn into) {
        return !into.isIndexed() && new ColumnCode(read.column()).type().equals(new ColumnCode(into).type());
    }
}
