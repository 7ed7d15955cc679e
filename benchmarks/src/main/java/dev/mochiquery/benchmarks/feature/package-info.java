/** Everyday work on a taxi firm's data, each piece written as a query, with Streams and as a loop. */
@NullMarked
package dev.mochiquery.benchmarks.feature;

import org.jspecify.annotations.NullMarked;
