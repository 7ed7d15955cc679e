/** Places in a query's text, and the catalogue of everything that can be said about one. */
@NullMarked
package dev.mochiquery.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
