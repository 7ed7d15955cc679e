package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import java.util.List;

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
}
