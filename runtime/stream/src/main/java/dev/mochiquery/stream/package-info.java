/**
 * What generated queries over streams call. It changes with the processor, so use the same version of both.
 *
 * <p>{@link dev.mochiquery.stream.Streams} is the front. Behind it, a {@code Stage} says what an operator does with its
 * events, and a {@code Pump} does the demand, the threads and the timers for all of them.
 */
@NullMarked
package dev.mochiquery.stream;

import org.jspecify.annotations.NullMarked;
