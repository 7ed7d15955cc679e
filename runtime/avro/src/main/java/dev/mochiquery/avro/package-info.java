/** Avro's container files. */
@NullMarked
package dev.mochiquery.avro;

import org.jspecify.annotations.NullMarked;
