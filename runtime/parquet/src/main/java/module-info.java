/** Loads and saves Parquet files. */
module dev.mochiquery.parquet {
    requires transitive dev.mochiquery.io;
    requires static org.jspecify;
}
