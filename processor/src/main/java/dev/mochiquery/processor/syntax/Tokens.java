package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The parsers' shared place in the text. */
final class Tokens {
    private final List<Token> tokens;
    private int position;

    Tokens(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(position + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        position = Math.min(position + 1, tokens.size() - 1);
        return token;
    }

    int position() {
        return position;
    }

    void moveTo(int position) {
        this.position = position;
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    /** Whether these words or symbols come next. */
    boolean at(String... texts) {
        for (int i = 0; i < texts.length; i++) {
            if (!peek(i).is(texts[i])) {
                return false;
            }
        }
        return true;
    }

    /** Whether a keyword, any name and then {@code after} come next, as in {@code from x in}. */
    boolean atIntroducing(String keyword, String after) {
        return at(keyword) && peek(1).isWord() && peek(2).is(after);
    }

    boolean accept(String... texts) {
        boolean found = at(texts);
        if (found) {
            position += texts.length;
        }
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw unexpected("'" + text + "'", List.of(text));
        }
    }

    Word word(String role) {
        if (!peek().isWord()) {
            throw unexpected(role);
        }
        Token token = next();
        return new Word(token.text(), token.span());
    }

    /** From a first token to the last one taken. */
    Span since(Token first) {
        return first.span().to(tokens.get(position - 1).span());
    }

    /** One or more items with commas between them. */
    <T> List<T> separated(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (accept(","));
        return List.copyOf(items);
    }

    /** Any number of items up to a closing bracket, which is taken too. The last may be followed by a comma. */
    <T> List<T> until(String close, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!accept(close)) {
            items.add(item.get());
            if (!accept(",") && !at(close)) {
                throw unexpected("',' or '" + close + "'");
            }
        }
        return List.copyOf(items);
    }

    /** How far ahead the token after a bracketed group is, given how far ahead its opening bracket is. */
    int pastBrackets(int ahead) {
        int depth = 0;
        int at = ahead;
        do {
            depth += depthChange(peek(at++));
        } while (depth > 0 && peek(at).kind() != Token.Kind.END);
        return at;
    }

    static int depthChange(Token token) {
        return switch (token.text()) {
            case "(", "[", "?[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    Abort unexpected(String wanted) {
        return unexpected(wanted, List.of());
    }

    /** {@code words} are those that the next token may be a slip for. */
    Abort unexpected(String wanted, List<String> words) {
        Token found = peek();
        if (found.value() instanceof Problem invalid) {
            return new Abort(invalid);
        }
        return new Abort(
                found.isWord()
                        ? SyntaxProblems.expectedWord(found.span(), wanted, words)
                        : SyntaxProblems.expected(found.span(), wanted));
    }
}
