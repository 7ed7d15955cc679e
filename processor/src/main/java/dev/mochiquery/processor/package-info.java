/** The annotation processor: rounds, deferral, reporting and files. Each phase of the compiler is a package below. */
@NullMarked
package dev.mochiquery.processor;

import org.jspecify.annotations.NullMarked;
