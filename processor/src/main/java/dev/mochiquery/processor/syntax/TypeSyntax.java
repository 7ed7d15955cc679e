package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;

/** A type as written: {@code int}, {@code list<string>}, {@code java.time.LocalDate?}. */
public record TypeSyntax(String name, List<TypeSyntax> arguments, boolean optional, Span span) {}
