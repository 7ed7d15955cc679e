package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.INTS;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.Split;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where an operator stands.
 *
 * @param steps the query's steps, up to and including the operator's own
 * @param outer the variables from outside the query
 * @param prologue what runs before the query's last pipeline
 */
record Stage(Emitter emitter, Pipeline input, List<Step> steps, Row outer, Block prologue) {
    /** A number or a condition that is computed before any row, and is never none. */
    Code once(Term term, String hint) {
        return emitter.value(term, outer, prologue)
                .pinned(prologue, hint)
                .scalar()
                .code();
    }

    /** Runs the input to its end, in a block of its own. */
    void drain(Block block, Pipeline.RowConsumer consumer) {
        input.run(new LoopDriver(block), consumer);
    }

    /** The position after a page's last row. It must have a limit. */
    Code endOf(Step.Page page) {
        return endOf(page.offset() == null ? null : once(page.offset(), "offset"), page);
    }

    /** The same, for a caller that has computed the offset. */
    Code endOf(@Nullable Code offset, Step.Page page) {
        Code limit = once(Objects.requireNonNull(page.limit()), "limit");
        return offset == null
                ? limit
                : prologue.declare(TypeName.LONG, "end", Code.call(INTS, "saturatedAdd", offset, limit));
    }

    /** Whether the input comes in parallel chunks, which the operator must merge. */
    boolean isSplit() {
        return Split.isOpenAfter(steps.subList(0, steps.size() - 1));
    }
}
