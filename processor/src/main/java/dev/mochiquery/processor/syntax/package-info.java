/** Reads a query's text into a tree with spans. It knows nothing of names or types. */
@NullMarked
package dev.mochiquery.processor.syntax;

import org.jspecify.annotations.NullMarked;
