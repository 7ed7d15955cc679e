package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;

/** A name where it is written. */
public record Word(String text, Span span) {}
