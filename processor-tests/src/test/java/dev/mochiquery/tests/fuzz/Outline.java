package dev.mochiquery.tests.fuzz;

import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Parser;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Where the tokens, expressions and clauses of a valid query are. */
record Outline(Input input, List<Span> tokens, List<Span> expressions, List<Span> clauses) {
    /** Rougher than the lexer, on purpose: it also finds the words inside strings and comments. */
    private static final Pattern TOKEN = Pattern.compile("\\d[\\w.]*|\\w+|[-+*/%<>=!&|?]+|\\S");

    static Outline of(Input input) {
        QueryText text = new QueryText(input.text());
        List<Span> tokens = TOKEN.matcher(input.text())
                .results()
                .map(token -> text.span(token.start(), token.end()))
                .toList();
        Outline outline = new Outline(input, tokens, new ArrayList<>(), new ArrayList<>());
        outline.collect(Parser.parse(text, new Report()).orElseThrow());
        return outline;
    }

    /** Reflection finds the children, so that a new kind of node is mutated without a change here. */
    private void collect(Object node) {
        if (node instanceof Expr expression) {
            expressions.add(expression.span());
        } else if (node instanceof Clause clause) {
            clauses.add(clause.span());
        }
        if (node instanceof List<?> list) {
            list.forEach(this::collect);
        } else if (node instanceof Record && !(node instanceof Span)) {
            for (RecordComponent component : node.getClass().getRecordComponents()) {
                try {
                    collect(component.getAccessor().invoke(node));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
    }
}
