/** What generated queries call. */
@SuppressWarnings("exports") // Requiring JSpecify transitively would make every user depend on it.
module dev.mochiquery.runtime {
    requires transitive dev.mochiquery;
    requires static org.jspecify;

    exports dev.mochiquery.runtime;
}
