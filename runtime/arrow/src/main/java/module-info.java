/** Loads and saves Arrow IPC files. */
module dev.mochiquery.arrow {
    requires transitive dev.mochiquery.io;
    requires static org.jspecify;
}
