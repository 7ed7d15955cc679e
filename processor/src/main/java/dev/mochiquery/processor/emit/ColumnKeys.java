package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.Slots;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers the keys of a grouping or a {@code distinct}, with what help the columns of tables can give. */
final class ColumnKeys {
    private final Stage stage;
    private final List<Term> keys;
    private final KeyTable table;
    private final @Nullable Slots slots;
    private final Code memo;

    ColumnKeys(Stage stage, List<Term> keys, KeyTable table, Cells.Variables owner) {
        this.stage = stage;
        this.keys = keys;
        this.table = table;
        slots = Slots.of(keys).orElse(null);
        memo = slots == null ? Code.NULL : TableCode.newMemo(owner, "byCodes");
    }

    boolean isOnCodes() {
        return slots != null;
    }

    /** The number of a row's keys. {@code lookUp} writes the search in the table, which may then be skipped. */
    Code numberOf(String hint, Row row, Block block, Function<Block, Code> lookUp) {
        return slots == null
                ? lookUp.apply(block)
                : stage.emitter().tables.remembered(slots, memo, hint, row, block, lookUp);
    }

    /** The arguments by which the runtime numbers most of a batch's rows, if it can. */
    Optional<List<Code>> forBatches(BatchPipeline input) {
        if (slots != null) {
            return arguments(memo, slots.columns(), input);
        }
        return keys.size() == 1
                        && Slots.onlyLeafOf(keys.get(0)) instanceof ColumnRead read
                        && read.column().isOrdered()
                ? arguments(table.ofLongs(), List.of(read), input)
                : Optional.empty();
    }

    private static Optional<List<Code>> arguments(Code numbers, List<ColumnRead> columns, BatchPipeline input) {
        return input.sideOf(columns).stream()
                .mapToObj(
                        side -> Terms.concat(List.of(numbers, Code.of("$L", side)), Terms.each(columns, input::column)))
                .findFirst();
    }
}
