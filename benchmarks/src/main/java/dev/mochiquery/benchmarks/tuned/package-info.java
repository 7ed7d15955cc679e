/** What the hand-tuned contestants are built on. It is separate from the runtime, to be a fixed yardstick for it. */
@NullMarked
package dev.mochiquery.benchmarks.tuned;

import org.jspecify.annotations.NullMarked;
