/**
 * What generated queries call. Only {@link dev.mochiquery.runtime.MochiQueryException} is meant for your own code;
 * the rest changes with the processor, so use the same version of both.
 *
 * <p>A parameter named {@code site} says where in which query an operation stands, for the message if it fails.
 */
@NullMarked
package dev.mochiquery.runtime;

import org.jspecify.annotations.NullMarked;
