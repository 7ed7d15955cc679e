package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Parses a whole text: its declarations, then its expression. */
public final class Parser {
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final DatalogParser datalog;

    private Parser(QueryText text, Report report) {
        tokens = new Tokens(Lexer.tokens(text));
        expressions = new ExpressionParser(tokens, report);
        datalog = new DatalogParser(tokens, expressions);
    }

    /** Gives a tree if it can get past every error, so that the checker can go on to find others. */
    public static Optional<Program> parse(QueryText text, Report report) {
        try {
            return Optional.of(new Parser(text, report).program(text.whole()));
        } catch (Abort abort) {
            report.add(abort.problem());
            return Optional.empty();
        }
    }

    private Program program(Span whole) {
        List<Declaration> declarations = new ArrayList<>();
        for (Declaration next = declaration(); next != null; next = declaration()) {
            declarations.add(next);
            tokens.accept(";");
        }
        rejectForeignStart();
        Expr result = tokens.atEnd() || tokens.at("@") ? null : atSave() ? save() : expressions.expression();
        tokens.accept(";");
        Token first = tokens.peek();
        Span parallel = tokens.accept("@", "parallel") ? tokens.since(first) : null;
        if (!tokens.atEnd()) {
            throw leftOver(result);
        }
        return new Program(List.copyOf(declarations), result, parallel, whole);
    }

    private Abort leftOver(@Nullable Expr result) {
        Span span = tokens.peek().span();
        if (tokens.at("save")) {
            return new Abort(FileProblems.saveAfterRows(span));
        }
        if (result instanceof Expr.Query query && tokens.at(",")) {
            Expr.Select select = query.select();
            boolean followsValue = select != null && select.pages().isEmpty();
            return new Abort(SyntaxProblems.foreignSpelling(
                    span,
                    followsValue
                            ? "a record for several values: select {a, b}"
                            : "a clause for each: from a in xs from b in ys, or limit n offset m"));
        }
        if (result instanceof Expr.Query && QueryParser.atUnmistakableClause(tokens)) {
            return new Abort(SyntaxProblems.clauseAfterSelect(span));
        }
        return tokens.unexpected("an operator or the end of the query", List.of("limit", "offset"));
    }

    private void rejectForeignStart() {
        Token first = tokens.peek();
        if (first.text().equalsIgnoreCase("select") && !tokens.peek(1).is(".")) {
            throw new Abort(SyntaxProblems.foreignSpelling(first.span(), "the source first: from x in xs select x"));
        }
        if (tokens.atIntroducing("type", "{")) {
            throw new Abort(SyntaxProblems.foreignSpelling(first.span(), "the type in Java, as a record"));
        }
        if (!first.is("from")
                && first.text().equalsIgnoreCase("from")
                && tokens.peek(1).isWord()) {
            throw tokens.unexpected("a query", List.of("from"));
        }
    }

    private @Nullable Declaration declaration() {
        Token first = tokens.peek();
        if (tokens.atIntroducing("let", "=") || tokens.atIntroducing("let", ":")) {
            tokens.next();
            Word name = tokens.word("a name");
            TypeSyntax type = tokens.accept(":") ? expressions.operands().type(true) : null;
            tokens.expect("=");
            return new Declaration.Let(name, type, expressions.expression(), tokens.since(first));
        }
        if (tokens.atIntroducing("fun", "(")) {
            tokens.next();
            Word name = tokens.word("a name");
            return new Declaration.Fun(name, expressions.operands().function(first), tokens.since(first));
        }
        return datalog.declaration();
    }

    private boolean atSave() {
        if (!tokens.at("save")) {
            return false;
        }
        int ahead = 1;
        while (tokens.peek(ahead).kind() != Token.Kind.END
                && !(ahead > 1 && tokens.peek(ahead).is("to"))) {
            ahead = tokens.pastBrackets(ahead);
        }
        return tokens.peek(ahead).is("to");
    }

    private Expr save() {
        Token first = tokens.next();
        Expr rows = expressions.expression();
        tokens.expect("to");
        Expr target = expressions.expression();
        Expr options = tokens.accept("with") ? expressions.expression() : null;
        return new Expr.Save(rows, target, options, tokens.since(first));
    }
}
