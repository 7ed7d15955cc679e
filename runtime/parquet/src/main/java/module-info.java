/** Loads and saves Parquet files. */
module dev.mochiquery.parquet {
    requires dev.mochiquery.io;
    // The codecs use sun.misc.Unsafe.
    requires jdk.unsupported;
    requires static org.jspecify;

    provides dev.mochiquery.io.format.Format with
            dev.mochiquery.parquet.ParquetFormat;
}
