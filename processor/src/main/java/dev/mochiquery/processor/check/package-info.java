/** Resolves names, checks types, and reduces both dialects and all shorthand to terms and steps. */
@NullMarked
package dev.mochiquery.processor.check;

import org.jspecify.annotations.NullMarked;
