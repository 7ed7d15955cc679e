package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Source;

/**
 * Owns a pipeline's outermost loop and the state that lasts from row to row. Operators use nothing else of their
 * surroundings, so another way to get rows needs another driver and no other operators.
 */
interface Driver {
    /** Where the pipeline starts. */
    Block start();

    /** Declares a variable that keeps its value from row to row. Call it before the input is run. */
    Code state(TypeName type, String hint, Code initial);

    /** As {@link #state}, for a resource that is closed however the pipeline ends. */
    Code closing(TypeName type, String hint, Code resource);

    /** The position in its source of the first row that this run reads. */
    default Code firstPosition() {
        return Code.of("0");
    }

    /** False if it pauses between rows, and so must not read ahead. */
    default boolean runsToEnd() {
        return true;
    }

    /** Reads no row at all unless the condition holds. Call it before the input is run. */
    void onlyIf(Condition condition);

    /** A loop over a source. The first is the one that drives the pipeline. */
    Source.Loop loop(Block block, Source source);

    /** Ends the pipeline, from inside its loops. */
    void stop(Block block);
}
