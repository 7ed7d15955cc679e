/** What operators, functions and aggregates take, give and compile to; and the equality and order of each type. */
@NullMarked
package dev.mochiquery.processor.builtin;

import org.jspecify.annotations.NullMarked;
