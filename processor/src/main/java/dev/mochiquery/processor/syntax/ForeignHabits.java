package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Looks ahead for the expressions of SQL and Java, to show their Mochi spelling. */
final class ForeignHabits {
    private final Tokens tokens;

    ForeignHabits(Tokens tokens) {
        this.tokens = tokens;
    }

    void refuseAtOperand() {
        Token next = tokens.peek(1);
        // The arms of a match need no commas, so a string after a name may be the next pattern.
        boolean typesString =
                next.isString() && !next.startsLine() && !tokens.peek(2).is("=>");
        refuse(
                switch (lowerCase(0)) {
                    case "not" -> next.isWord() || next.is("(") ? "!x or !(a < b)" : null;
                    case "case" -> lowerCase(1).equals("when") ? "if c then a else b" : null;
                    case "new" ->
                        next.isWord() && Character.isUpperCase(next.text().charAt(0)) && !next.startsLine()
                                ? next.text() + " { field: value }, or call a static or a default method"
                                : null;
                    case "date", "timestamp" -> typesString ? "the string alone: x.day > '2024-02-01'" : null;
                    case "interval" -> typesString ? "a duration, such as 7d or 12h" : null;
                    case ":", "?" ->
                        next.isWord() || next.kind() == Token.Kind.LITERAL ? "the parameter's name alone" : null;
                    default -> null;
                });
    }

    void refuseAtOperator() {

        refuse(
                switch (lowerCase(0)) {
                    case "is" -> "x == none or x != none";
                    case "between" -> "low <= x && x <= high";
                    case "ilike" -> "lower(x) like 'a%'";
                    case "?" -> "if c then a else b";
                    case "not" -> tokens.peek(1).is("between") ? "x < low || x > high" : null;
                    default -> null;
                });
        int open = tokens.at("not", "in", "(") ? 2 : tokens.at("in", "(") ? 1 : 0;
        // With one string, this would compile, as a search for a part of that string.
        if (open > 0
                && (tokens.peek(open + 2).is(",")
                        || (tokens.peek(open + 1).isString()
                                && tokens.peek(open + 2).is(")")))) {
            Span written = tokens.peek(open)
                    .span()
                    .to(tokens.peek(tokens.pastBrackets(open) - 1).span());
            throw new Abort(SyntaxProblems.foreignSpelling(written, "a list in square brackets: x in [a, b]"));
        }
    }

    /** Just after a window's size or one of its other parts. */
    void refuseAfterWindowPart() {
        if (!tokens.peek().startsLine() && lowerCase(0).matches("(millisecond|second|sec|minute|min|hour|day)s?")) {
            refuse("a duration, such as 30s, 5m, 12h or 7d");
        }
    }

    /** Just inside a call's parentheses. */
    void refuseAtArguments() {
        if (tokens.at("*", ")")) {
            refuse("the group or the row: count(g)");
        } else if (lowerCase(0).equals("distinct")
                && tokens.peek(1).isWord()
                && !ExpressionParser.continuesExpression(tokens.peek(1))) {
            refuse("count_distinct(x), or distinct(list)");
        }
    }

    private String lowerCase(int ahead) {
        return tokens.peek(ahead).text().toLowerCase(Locale.ROOT);
    }

    /** Refuses the next token, if there is a spelling to show for it. */
    private void refuse(@Nullable String spelling) {
        if (spelling != null) {
            throw new Abort(SyntaxProblems.foreignSpelling(tokens.peek().span(), spelling));
        }
    }
}
