/**
 * Writes a plan as Java, by pushing rows: each operator is handed a callback that writes the code for one row. A row
 * exists only at compile time, so a pipeline of operators fuses into one loop, and only joins, groups and sorts hold
 * data. Operators reach their loop only through a {@code Driver}, and their state only through {@code Cells}.
 */
@NullMarked
package dev.mochiquery.processor.emit;

import org.jspecify.annotations.NullMarked;
