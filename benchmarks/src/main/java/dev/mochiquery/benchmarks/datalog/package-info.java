/** Recursive queries, beside hand-written searches and DuckDB. */
@NullMarked
package dev.mochiquery.benchmarks.datalog;

import org.jspecify.annotations.NullMarked;
