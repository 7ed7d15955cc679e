/** What generated queries over streams call. */
module dev.mochiquery.stream {
    requires transitive dev.mochiquery.runtime;
    requires transitive org.reactivestreams;
    requires transitive reactor.core;
    requires static org.jspecify;

    exports dev.mochiquery.stream;
}
