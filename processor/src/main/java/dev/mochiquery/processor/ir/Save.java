package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Writes a list to a file.
 *
 * @param isCounted whether anything reads its value, which is the number of rows
 */
public record Save(Term target, List<FileOption> options, Term list, FileType rows, boolean isCounted, Origin origin)
        implements Term {
    @Override
    public Type type() {
        return Type.COUNT;
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Save(
                change.apply(target), FileOption.map(options, change), change.apply(list), rows, isCounted, origin);
    }

    @Override
    public boolean runsUserCode() {
        return true;
    }
}
