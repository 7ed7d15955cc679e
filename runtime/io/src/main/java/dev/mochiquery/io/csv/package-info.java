/** CSV and TSV, as banks, spreadsheets and programs save them. */
@NullMarked
package dev.mochiquery.io.csv;

import org.jspecify.annotations.NullMarked;
