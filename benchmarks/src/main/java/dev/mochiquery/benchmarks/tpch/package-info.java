/**
 * TPC-H on lists of records and on columnar tables. A record's components are its columns in the specification's order,
 * named in camel case without the table's prefix.
 */
@NullMarked
package dev.mochiquery.benchmarks.tpch;

import org.jspecify.annotations.NullMarked;
