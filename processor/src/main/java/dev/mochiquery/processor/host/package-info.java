/** The user's Java in our own terms. Everything that knows {@code javax.lang.model}, or a compiler's quirks, is here. */
@NullMarked
package dev.mochiquery.processor.host;

import org.jspecify.annotations.NullMarked;
