/**
 * A mutation fuzz of the compiler. Whatever the text, it must give either a proper diagnostic or Java that compiles
 * without a warning. {@code -Dfuzz.seed} and {@code -Dfuzz.count} choose the inputs.
 */
package dev.mochiquery.tests.fuzz;
