package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into tokens. It stops at the first that is invalid, which the parser reports when it gets there. */
final class Lexer {
    /** Longest first. {@code ->} and {@code <>} are here only so that the parser can show the Mochi spelling. */
    private static final List<String> SYMBOLS = List.of(
            "==", "!=", "<=", ">=", "&&", "||", "??", "?.", "?[", "|>", "=>", ":-", "->", "<>", "(", ")", "[", "]", "{",
            "}", ",", ";", ":", ".", "+", "-", "*", "/", "%", "<", ">", "=", "!", "?", "@");

    /** Those of Prolog, SQL, Java and Kotlin, each with its Mochi spelling, longest first. */
    private static final List<Map.Entry<String, String>> FOREIGN_SYMBOLS = List.of(
            Map.entry("=\\=", "!="),
            Map.entry("\\==", "!="),
            Map.entry("\\=", "!="),
            Map.entry("\\+", "not, as in: not p(X)"),
            Map.entry("-- ", "// before a comment"),
            Map.entry("=<", "<="),
            Map.entry("?:", "a ?? b"),
            Map.entry("::", "a lambda, as in: x => x.name"));

    /** Takes in any letters that follow, so that {@code 10L} is one bad number and not a number and a name. */
    private static final Pattern NUMBER = Pattern.compile("0[xX]\\w*+|[\\d_]++(\\.\\d[\\d_]*+)?([eE][+-]\\d)?\\w*+");

    private final QueryText source;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private boolean startsLine = true;

    private Lexer(Span part) {
        source = part.source();
        text = source.content().substring(0, part.end());
        position = part.start();
    }

    static List<Token> tokens(QueryText source) {
        return tokens(source.span(0, source.content().length()));
    }

    static List<Token> tokens(Span part) {
        QueryText source = part.source();
        Lexer lexer = new Lexer(part);
        try {
            lexer.readAll();
        } catch (Abort abort) {
            lexer.tokens.add(
                    new Token(Kind.INVALID, abort.problem(), source.span(lexer.position, lexer.position + 1), false));
        }
        int end = lexer.tokens.isEmpty()
                ? 0
                : lexer.tokens.get(lexer.tokens.size() - 1).span().end();
        lexer.tokens.add(new Token(Kind.END, "", source.span(end, end), false));
        return lexer.tokens;
    }

    private void readAll() {
        while (position < text.length()) {
            int character = text.codePointAt(position);
            if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
                skipTo(position + 1);
            } else if (character == '#' || text.startsWith("//", position)) {
                int end = text.indexOf('\n', position);
                skipTo(end < 0 ? text.length() : end);
            } else if (text.startsWith("/*", position)) {
                skipComment();
            } else if (isQuoteAt(position) || (character == 'r' && isQuoteAt(position + 1))) {
                readString();
            } else if (character >= '0' && character <= '9') {
                readNumber();
            } else if (Character.isJavaIdentifierStart(character)) {
                readWord();
            } else {
                readSymbol();
            }
        }
    }

    private void skipTo(int end) {
        for (; position < end; position++) {
            startsLine |= text.charAt(position) == '\n';
        }
    }

    private void skipComment() {
        int end = text.indexOf("*/", position + 2);
        if (end < 0) {
            throw new Abort(SyntaxProblems.unclosedComment(source.span(position, position + 2)));
        }
        skipTo(end + 2);
    }

    private boolean isQuoteAt(int index) {
        return text.startsWith("\"", index) || text.startsWith("'", index);
    }

    private void readString() {
        boolean raw = text.charAt(position) == 'r';
        int at = raw ? position + 1 : position;
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (at < text.length() && text.charAt(at) != quote && text.charAt(at) != '\n') {
            if (text.charAt(at) == '\\' && !raw && at + 1 < text.length()) {
                at = readEscape(at, value);
            } else {
                value.append(text.charAt(at++));
            }
        }
        if (at == text.length() || text.charAt(at) != quote) {
            throw new Abort(SyntaxProblems.unclosedString(source.span(position, at)));
        }
        add(Kind.LITERAL, value.toString(), at + 1);
    }

    /** Returns where the escape ends. */
    private int readEscape(int backslash, StringBuilder value) {
        char letter = text.charAt(backslash + 1);
        int simple = "ntrbf0\\'\"".indexOf(letter);
        if (simple >= 0) {
            value.append("\n\t\r\b\f\0\\'\"".charAt(simple));
            return backslash + 2;
        }
        int end = backslash + 6;
        if (letter == 'u'
                && end <= text.length()
                && text.substring(backslash + 2, end).chars().allMatch(HexFormat::isHexDigit)) {
            value.append((char) HexFormat.fromHexDigits(text, backslash + 2, end));
            return end;
        }
        throw new Abort(SyntaxProblems.unknownEscape(source.span(backslash, backslash + 2)));
    }

    private void readNumber() {
        Matcher matcher = NUMBER.matcher(text).region(position, text.length());
        int end = matcher.lookingAt() ? matcher.end() : position + 1;
        Object value = Numbers.parse(text.substring(position, end))
                .orElseThrow(() -> new Abort(SyntaxProblems.malformedNumber(source.span(position, end))));
        add(Kind.LITERAL, value, end);
    }

    private void readWord() {
        int end = position;
        while (end < text.length()
                && Character.isJavaIdentifierPart(text.codePointAt(end))
                && !Character.isIdentifierIgnorable(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        add(Kind.WORD, text.substring(position, end), end);
    }

    private void readSymbol() {
        for (Map.Entry<String, String> foreign : FOREIGN_SYMBOLS) {
            if (text.startsWith(foreign.getKey(), position)) {
                Span span = source.span(position, position + foreign.getKey().length());
                throw new Abort(SyntaxProblems.foreignSpelling(span, foreign.getValue()));
            }
        }
        for (String symbol : SYMBOLS) {
            // Only a rule's head is followed by ":-". Anywhere else it is a colon before a negative number.
            if (text.startsWith(symbol, position) && (!symbol.equals(":-") || followsRuleHead())) {
                add(Kind.SYMBOL, symbol, position + symbol.length());
                return;
            }
        }
        throw new Abort(SyntaxProblems.strayCharacter(source.span(position, text.offsetByCodePoints(position, 1))));
    }

    private boolean followsRuleHead() {
        int index = tokens.size() - 1;
        if (index < 0 || !tokens.get(index).is(")")) {
            return false;
        }
        for (int depth = 0; index >= 2; index--) {
            depth += tokens.get(index).is(")") ? 1 : tokens.get(index).is("(") ? -1 : 0;
            if (depth == 0) {
                return tokens.get(index - 2).is("rule");
            }
        }
        return false;
    }

    private void add(Kind kind, Object value, int end) {
        tokens.add(new Token(kind, value, source.span(position, end), startsLine));
        position = end;
        startsLine = false;
    }
}
