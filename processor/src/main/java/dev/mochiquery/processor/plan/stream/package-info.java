/**
 * Plans queries over streams, before the rules for lists run. It turns them into operators whose insides are ordinary
 * queries, and refuses whatever would wait for the end of a stream that may have none.
 */
@NullMarked
package dev.mochiquery.processor.plan.stream;

import org.jspecify.annotations.NullMarked;
