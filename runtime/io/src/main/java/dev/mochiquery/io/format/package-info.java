/**
 * What a file format implements, and what all formats share. A format turns bytes into raw values and hands each to its
 * {@link dev.mochiquery.io.format.Column}, which converts it to the type that the query wants.
 */
@NullMarked
package dev.mochiquery.io.format;

import org.jspecify.annotations.NullMarked;
