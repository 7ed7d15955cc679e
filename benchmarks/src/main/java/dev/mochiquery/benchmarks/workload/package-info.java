/** Each workload's query, beside the same work done by the peers and by hand-tuned code. */
@NullMarked
package dev.mochiquery.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
