/** A shop report. Start with {@link dev.mochiquery.sample.Reports}, which holds the queries. */
@NullMarked
package dev.mochiquery.sample;

import org.jspecify.annotations.NullMarked;
