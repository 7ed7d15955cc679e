/** What generated code calls to load and save files. It is not meant to be called by hand. */
@NullMarked
package dev.mochiquery.io;

import org.jspecify.annotations.NullMarked;
