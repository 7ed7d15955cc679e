/** Mochi's types, and what each is in Java. */
@NullMarked
package dev.mochiquery.processor.type;

import org.jspecify.annotations.NullMarked;
