package dev.mochiquery.runtime;

/** A list or a stream, and how it is cut. */
public record WindowSource<S>(S source, Windowing<?> how) {}
