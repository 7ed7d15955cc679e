/** Values as people write them: numbers, dates and the rest, read from text and written as text. */
@NullMarked
package dev.mochiquery.io.text;

import org.jspecify.annotations.NullMarked;
