/**
 * Arrow's IPC files and streams, and {@link dev.mochiquery.arrow.ArrowTables} for tables in memory.
 * {@code ArrowTypes}, {@code VectorReaders} and {@code VectorBuilders} map values to and
 * from vectors, and know nothing of files.
 */
@NullMarked
package dev.mochiquery.arrow;

import org.jspecify.annotations.NullMarked;
