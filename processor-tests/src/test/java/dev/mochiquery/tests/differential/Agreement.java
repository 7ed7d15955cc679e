package dev.mochiquery.tests.differential;

/** On which data a query's SQL means what its Mochi does. */
enum Agreement {
    ALWAYS,
    /** SQL rounds a huge integer before it compares it with a float, and sums huge floats in its own way. */
    ON_ORDINARY_NUMBERS,
    /** SQL has no decimal division to 34 digits. */
    NEVER
}
