package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.FOREIGN_SYNTAX;
import static dev.mochiquery.processor.diagnostic.ProblemCode.SYNTAX;

import java.util.Collection;
import java.util.Locale;

/** Text that cannot be read as a query. */
public final class SyntaxProblems {
    private SyntaxProblems() {}

    public static Problem expected(Span found, String wanted) {
        return new Problem(SYNTAX, found, "Expected " + wanted + ", but " + describe(found) + ".");
    }

    /** As {@link #expected}, where the word that was found may be a slip for one of {@code words}. */
    public static Problem expectedWord(Span found, String wanted, Collection<String> words) {
        String word = found.text();
        String lower = word.toLowerCase(Locale.ROOT);
        String hint = !lower.equals(word) && words.contains(lower)
                ? " Query words are lower case: write '" + lower + "'."
                : words.contains(word) ? "" : Suggestions.didYouMean(word, words);
        return new Problem(SYNTAX, found, expected(found, wanted).message() + hint);
    }

    private static String describe(Span found) {
        return found.start() == found.end() ? "the query ends here" : "found '" + found.excerpt() + "'";
    }

    public static Problem strayCharacter(Span span) {
        int character = span.text().codePointAt(0);
        String hint = switch (character) {
            case '&' -> "Write && for 'and'.";
            case '|' -> "Write || for 'or'.";
            case '^' -> "For a power, write pow(a, b).";
            case 0x2018, 0x2019, 0x201C, 0x201D, '`' -> "Put strings in straight quotes, ' or \".";
            default -> "Remove it, or put it in a string.";
        };
        String shown = character > ' ' && character < 0x7F ? "'" + span.text() + "'" : "U+%04X".formatted(character);
        return new Problem(SYNTAX, span, "The character " + shown + " means nothing in a query. " + hint);
    }

    public static Problem unclosedString(Span span) {
        return new Problem(SYNTAX, span, "This string is never closed. End it with the same quote, on the same line.");
    }

    public static Problem unclosedComment(Span span) {
        return new Problem(SYNTAX, span, "This comment is never closed. End it with */.");
    }

    public static Problem unknownEscape(Span span) {
        return new Problem(
                SYNTAX,
                span,
                "'" + span.text() + "' is not an escape. For a backslash write two, or use a raw string: r'...'.");
    }

    public static Problem malformedNumber(Span span) {
        return new Problem(
                SYNTAX,
                span,
                "'" + span.excerpt() + "' is not a number. Write one like 42, 1_000, 0x2A, 1.5 or 1e3, with no suffix,"
                        + " or a duration like 250ms, 60s, 5m, 2h or 7d.");
    }

    public static Problem operatorRightOfDefault(Span span) {
        return new Problem(
                SYNTAX,
                span,
                "It is unclear how far this default reaches. Add parentheses: (a ?? 0) + b, or a ?? (0 + b).");
    }

    public static Problem notAFunctionAfterPipe(Span span) {
        return new Problem(SYNTAX, span, "A pipe leads into a function: write a |> f or a |> f(x).");
    }

    public static Problem unnamedField(Span span) {
        return new Problem(SYNTAX, span, "This value needs a name. Write it as name: " + span.excerpt() + ".");
    }

    public static Problem clauseAfterSelect(Span span) {
        return new Problem(
                SYNTAX,
                span,
                "Only limit and offset may follow select. Move '" + span.text() + "' before it, and use let to name a"
                        + " value that both need.");
    }

    public static Problem foreignSpelling(Span span, String mochiSpelling) {
        return new Problem(FOREIGN_SYNTAX, span, "'" + span.excerpt() + "' is not Mochi. Write " + mochiSpelling + ".");
    }

    public static Problem nestedTooDeeply(Span span, int limit) {
        return new Problem(
                ProblemCode.TOO_LARGE,
                span,
                "This is nested more than " + limit + " levels deep. Name the inner parts with let.");
    }

    public static Problem tooLarge(Span span) {
        return new Problem(
                ProblemCode.TOO_LARGE,
                span,
                "This query is too large to compile. Split it into smaller ones, or pass its data as a parameter.");
    }

    public static Problem tooManyQueries(Span span) {
        return new Problem(
                ProblemCode.TOO_LARGE,
                span,
                "One Java class has no room for this query after all those before it. Split the interface.");
    }

    public static Problem afterOpenQuery(Problem unexpected) {
        return unexpected.withNote("If the query has ended, give it a select or put it in parentheses.");
    }
}
