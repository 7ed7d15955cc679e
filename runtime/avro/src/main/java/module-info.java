/** Loads and saves Avro files. */
module dev.mochiquery.avro {
    requires transitive dev.mochiquery.io;
    requires static org.jspecify;
}
