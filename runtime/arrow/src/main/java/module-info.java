/** Loads and saves Arrow IPC files, and converts tables to and from Arrow's vectors. */
@SuppressWarnings("requires-automatic") // LZ4 has a stable module name, but no descriptor.
module dev.mochiquery.arrow {
    requires transitive dev.mochiquery.io;
    requires static org.jspecify;
    requires com.github.luben.zstd_jni;
    requires org.apache.arrow.format;
    requires transitive org.apache.arrow.memory.core;
    requires org.apache.arrow.memory.unsafe;
    requires transitive org.apache.arrow.vector;
    requires org.apache.commons.compress;
    requires org.lz4.java;
    requires org.slf4j;

    exports dev.mochiquery.arrow;

    provides dev.mochiquery.io.format.Format with
            dev.mochiquery.arrow.ArrowFormat;
}
