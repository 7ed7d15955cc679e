/** The rows that the workloads read. */
@NullMarked
package dev.mochiquery.benchmarks.data;

import org.jspecify.annotations.NullMarked;
