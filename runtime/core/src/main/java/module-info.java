/** What generated queries call. */
module dev.mochiquery.runtime {
    requires transitive dev.mochiquery;
    requires static org.jspecify;

    exports dev.mochiquery.runtime;
}
