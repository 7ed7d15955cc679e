/** Turns the queries over a {@code Dataset} into calls of Spark. */
@NullMarked
package dev.mochiquery.processor.plan.spark;

import org.jspecify.annotations.NullMarked;
