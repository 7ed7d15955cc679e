/** Length-delimited Protocol Buffers messages. */
@NullMarked
package dev.mochiquery.io.protobuf;

import org.jspecify.annotations.NullMarked;
