package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole text.
 *
 * @param result null if the text has only declarations
 * @param parallel where {@code @parallel} stands, if it does
 */
public record Program(
        List<Declaration> declarations,
        @Nullable Expr result,
        @Nullable Span parallel,
        Span span) {}
