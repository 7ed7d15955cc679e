/** Queries over streams, beside the same work in Reactor's operators. */
@NullMarked
package dev.mochiquery.benchmarks.streams;

import org.jspecify.annotations.NullMarked;
