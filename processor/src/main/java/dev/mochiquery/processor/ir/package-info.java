/**
 * The small typed core that every query is reduced to: {@link dev.mochiquery.processor.ir.Term}s, which are values, and
 * {@link dev.mochiquery.processor.ir.Step}s, which turn rows into rows. Names are resolved and conversions are explicit.
 */
@NullMarked
package dev.mochiquery.processor.ir;

import org.jspecify.annotations.NullMarked;
