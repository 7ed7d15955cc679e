/** Checks that the contestants agree, times them with JMH and prints the comparison. */
@NullMarked
package dev.mochiquery.benchmarks;

import org.jspecify.annotations.NullMarked;
