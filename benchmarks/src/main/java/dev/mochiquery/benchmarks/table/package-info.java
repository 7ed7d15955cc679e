/** A row with decimals, dates, enums and strings, and queries on its money. */
@NullMarked
package dev.mochiquery.benchmarks.table;

import org.jspecify.annotations.NullMarked;
