/** Each join kind, set operator, source type and result type, written once as a query and once with Streams. */
@NullMarked
package dev.mochiquery.benchmarks.feature;

import org.jspecify.annotations.NullMarked;
