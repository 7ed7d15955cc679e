/** Queries and inputs whose results grow in step with the rows, so that their cost should too. */
@NullMarked
package dev.mochiquery.benchmarks.scaling;

import org.jspecify.annotations.NullMarked;
