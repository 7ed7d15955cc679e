/**
 * JSON, JSON Lines, YAML and CBOR. Jackson turns each into the same tokens, so they share one reader and one writer, and
 * a {@code Syntax} holds what is particular to each.
 */
@NullMarked
package dev.mochiquery.io.json;

import org.jspecify.annotations.NullMarked;
