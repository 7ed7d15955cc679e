package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.List;

/** Writes a result that is a table. It fills the columns without making a record, unless the record's own code must run. */
final class TableSink {
    private final Emitter emitter;
    private final Query.Collect query;
    private final TableType table;

    TableSink(Emitter emitter, Query.Collect query, TableType table) {
        this.emitter = emitter;
        this.query = query;
        this.table = table;
    }

    Value collect(Pipeline pipeline, String name, Block block) {
        Code builder = block.declare(
                table.builder(),
                "columns",
                Places.construct(table.builder(), List.of(pipeline.count().capacity())));
        pipeline.run(new LoopDriver(block), (body, row) -> add(query.select(), builder, row, body));
        return new Scalar(block.declareForEffect(table.name(), name, builder.invoke("build")), table.name());
    }

    private void add(Term given, Code builder, Row row, Block block) {
        Term select = Terms.bare(given);
        if (select instanceof Term.Let let) {
            add(let.body(), builder, emitter.bind(let, row, block), block);
        } else if (select instanceof Term.Construct made && made.isPlain()) {
            addColumns(made.arguments(), builder, row, block);
        } else if (select instanceof RowAt at) {
            requireRow(emitter.value(at, row, block), block);
            addColumns(Terms.each(table.columns(), at::read), builder, row, block);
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
            Code target = builder.dot(column.name());
            Value value = emitter.repeatable(values.get(i), row, block, column.name());
            if (Terms.bare(values.get(i)) instanceof ColumnRead read && isCopied(read.column(), column)) {
                Code source = emitter.tables.column(read, row, block);
                Scalar number = emitter.tables.number(read.row(), row, block);
                if (column.kind() == TableColumn.Kind.CODED) {
                    ColumnCode.addIf(value.present(), block, target, () -> target.invoke("add", source, number.code()));
                } else {
                    ColumnCode.addIf(
                            number.present(),
                            block,
                            target,
                            () -> target.invoke("add", source.invoke("get", number.code())));
                }
            } else {
                new ColumnCode(column).add(block, target, value);
            }
        }
    }

    /** A code is copied without being looked up, and an object just as it is. */
    private static boolean isCopied(TableColumn from, TableColumn to) {
        return (to.kind() == TableColumn.Kind.CODED || (to.kind() == TableColumn.Kind.OBJECT && from.equals(to)))
                && new ColumnCode(from).type().equals(new ColumnCode(to).type());
    }
}
