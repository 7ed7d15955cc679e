/** Loads and saves Avro files. */
@SuppressWarnings("requires-automatic") // Avro and Snappy have stable module names, but no descriptors.
module dev.mochiquery.avro {
    requires transitive dev.mochiquery.io;
    requires static org.jspecify;
    requires org.apache.avro;
    requires org.slf4j;
    requires org.xerial.snappy;

    // Avro uses these, and cannot say so.
    requires com.fasterxml.jackson.databind;
    requires com.github.luben.zstd_jni;
    requires org.apache.commons.compress;
    requires org.tukaani.xz;

    provides dev.mochiquery.io.format.Format with
            dev.mochiquery.avro.AvroFormat;
}
