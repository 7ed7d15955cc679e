/** Loading and saving each file format, beside its library's usual object mapping. */
@NullMarked
package dev.mochiquery.benchmarks.files;

import org.jspecify.annotations.NullMarked;
