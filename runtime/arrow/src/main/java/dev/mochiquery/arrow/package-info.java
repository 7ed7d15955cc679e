/**
 * Arrow's IPC files and streams. {@code ArrowTypes}, {@code VectorReaders} and {@code VectorBuilders} map values to and
 * from vectors, and know nothing of files.
 */
@NullMarked
package dev.mochiquery.arrow;

import org.jspecify.annotations.NullMarked;
