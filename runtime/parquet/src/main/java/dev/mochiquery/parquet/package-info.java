/**
 * Parquet files. parquet-java encodes and decodes values, statistics and metadata, and lays out what is saved. Its file
 * reader and its codecs are not used: they need Hadoop, and hold a whole row group in memory.
 */
@NullMarked
package dev.mochiquery.parquet;

import org.jspecify.annotations.NullMarked;
