/**
 * Java under construction: expressions, conditions, blocks, and a query's values as they exist at compile time. It
 * knows nothing of queries, and becomes JavaPoet only when a method is finished.
 */
@NullMarked
package dev.mochiquery.processor.code;

import org.jspecify.annotations.NullMarked;
