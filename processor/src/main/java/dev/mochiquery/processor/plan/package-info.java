/** Turns a checked query into the one that runs: it adds physical steps, and prints them. */
@NullMarked
package dev.mochiquery.processor.plan;

import org.jspecify.annotations.NullMarked;
