/** Writes a project of many queries, and the same project with Streams, for timing javac. */
@NullMarked
package dev.mochiquery.benchmarks.build;

import org.jspecify.annotations.NullMarked;
