package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.ProblemCode;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.syntax.Clause.JoinKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses queries and their clauses. */
final class QueryParser {
    private static final List<String> CLAUSE_WORDS = List.of(
            "select", "where", "from", "join", "let", "group", "order", "sort", "limit", "offset", "take", "skip",
            "inner", "left", "right", "outer", "full", "cross");

    private static final Set<String> OTHER_QUERY_WORDS =
            Set.of("on", "into", "having", "asc", "desc", "nulls", "distinct", "then", "else", "window", "by", "to");

    private static final Set<String> WINDOW_PARTS = Set.of("every", "by", "late", "else", "idle");

    private static final Set<String> BINDING_WORDS = Set.of("from", "join", "let", "into");

    private static final Map<String, JoinKind> JOIN_KINDS = Map.of(
            "inner", JoinKind.INNER,
            "left", JoinKind.LEFT,
            "right", JoinKind.RIGHT,
            "outer", JoinKind.FULL,
            "full", JoinKind.FULL);

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Report report;

    QueryParser(Tokens tokens, ExpressionParser expressions, Report report) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.report = report;
    }

    static boolean isQueryWord(Token token) {
        return CLAUSE_WORDS.contains(token.text()) || OTHER_QUERY_WORDS.contains(token.text());
    }

    boolean atQuery() {
        return tokens.atIntroducing("from", "in") || tokens.atIntroducing("query", "(");
    }

    static boolean atUnmistakableClause(Tokens tokens) {
        return tokens.at("select")
                || tokens.at("where")
                || tokens.at("group", "by")
                || tokens.at("order", "by")
                || tokens.at("sort", "by");
    }

    Expr query() {
        Token first = tokens.peek();
        List<Clause> clauses = new ArrayList<>();
        if (tokens.at("query")) {
            clauses.add(facts());
        }
        for (Clause clause = clause(); clause != null; clause = clause()) {
            clauses.add(clause);
        }
        Expr.Select select = tokens.accept("select") ? select() : null;
        if (select == null && !atEndOfQuery()) {
            refuseMisplacedClause();
            Abort unexpected =
                    tokens.unexpected("an operator or a clause, such as where, order by or select", CLAUSE_WORDS);
            throw tokens.peek().startsLine()
                    ? new Abort(SyntaxProblems.afterOpenQuery(unexpected.problem()))
                    : unexpected;
        }
        return new Expr.Query(List.copyOf(clauses), select, tokens.since(first));
    }

    private Clause facts() {
        Token first = tokens.next();
        return new Clause.Facts(new DatalogParser(tokens, expressions).atom(), tokens.since(first));
    }

    private void refuseMisplacedClause() {
        Span span = tokens.peek().span();
        if (tokens.at("window") || tokens.at("parallel", "(")) {
            throw new Abort(StreamProblems.notAfterSource(span, tokens.at("window") ? "window 60s" : "parallel(4)"));
        } else if (tokens.at("having")) {
            throw new Abort(StreamProblems.havingWithoutGroup(span));
        }
    }

    private boolean atEndOfQuery() {
        return tokens.atEnd()
                || Tokens.depthChange(tokens.peek()) < 0
                || tokens.at(",")
                || tokens.at(";")
                || tokens.at("@");
    }

    private @Nullable Clause clause() {
        Token first = tokens.peek();
        if (tokens.accept("from")) {
            return new Clause.From(variable(), source(), tokens.since(first));
        }
        if (tokens.accept("cross", "join")) {
            return new Clause.CrossJoin(joinVariable(), source(), tokens.since(first));
        }
        if (tokens.at("join") || JOIN_KINDS.containsKey(first.text())) {
            return join();
        }
        if (tokens.accept("let")) {
            Word name = tokens.word("a name");
            tokens.expect("=");
            return new Clause.Let(name, recovering(), tokens.since(first));
        }
        if (tokens.accept("where")) {
            return new Clause.Where(recovering(), tokens.since(first));
        }
        if (tokens.accept("group")) {
            return group(first);
        }
        if (tokens.accept("order") || tokens.accept("sort")) {
            tokens.expect("by");
            return new Clause.Order(tokens.separated(this::key), tokens.since(first));
        }
        return page();
    }

    /** Parses an expression. After an error it goes on at the next clause, so that later errors are found too. */
    private Expr recovering() {
        Token first = tokens.peek();
        int start = tokens.position();
        try {
            return expressions.expression();
        } catch (Abort abort) {
            int failure = tokens.position();
            tokens.moveTo(start);
            if (abort.problem().code() == ProblemCode.TOO_LARGE || !skipToClause(failure)) {
                throw abort;
            }
            report.add(abort.problem());
            return new Expr.Invalid(first.span());
        }
    }

    /** Gives up at a word that binds a name, since without it the rest would only give follow-on errors. */
    private boolean skipToClause(int notBefore) {
        int depth = 0;
        boolean afterDot = false;
        while (!tokens.atEnd() && depth >= 0) {
            if (depth == 0 && !afterDot) {
                if (tokens.position() >= notBefore && atUnmistakableClause(tokens)) {
                    return true;
                }
                if (BINDING_WORDS.contains(tokens.peek().text())) {
                    return false;
                }
            }
            afterDot = tokens.at(".");
            depth += Tokens.depthChange(tokens.next());
        }
        return false;
    }

    private Word variable() {
        Word name = tokens.word("a name for the rows, as in: from x in xs");
        tokens.expect("in");
        return name;
    }

    private Word joinVariable() {
        if (tokens.atIntroducing("from", "in")) {
            tokens.next();
        }
        return variable();
    }

    private Clause join() {
        Token first = tokens.peek();
        JoinKind kind = JOIN_KINDS.getOrDefault(first.text(), JoinKind.INNER);
        if (!tokens.at("join")) {
            tokens.next();
            if (kind != JoinKind.INNER) {
                tokens.accept("outer");
            }
        }
        tokens.expect("join");
        Word variable = joinVariable();
        Clause.Source source = source();
        tokens.expect("on");
        Expr on = recovering();
        if (tokens.at("equals")) {
            throw new Abort(SyntaxProblems.foreignSpelling(tokens.peek().span(), "=="));
        }
        Word into = tokens.accept("into") ? tokens.word("a name for the matches") : null;
        boolean nestedLoop = tokens.accept("@", "nested_loop");
        return new Clause.Join(kind, variable, source, on, into, nestedLoop, tokens.since(first));
    }

    private Clause.Source source() {
        Token first = tokens.peek();
        // The clauses after "in query p(X)" are those of the query around it.
        Expr rows = tokens.atIntroducing("query", "(")
                ? new Expr.Query(List.of(facts()), null, tokens.since(first))
                : expressions.expression();
        Clause.Window window = tokens.at("window") ? window() : null;
        return new Clause.Source(rows, window, tokens.at("parallel", "(") ? parallel() : null);
    }

    private Clause.Window window() {
        Token first = tokens.next();
        Expr size = expressions.expression();
        Map<String, Expr> parts = new HashMap<>();
        Word into = null;
        while (true) {
            new ForeignHabits(tokens).refuseAfterWindowPart();
            String word = tokens.peek().text();
            if (WINDOW_PARTS.contains(word) && !parts.containsKey(word) && tokens.accept(word)) {
                parts.put(word, expressions.expression());
            } else if (into == null && tokens.accept("into")) {
                into = tokens.word("a name for the window");
            } else {
                break;
            }
        }
        return new Clause.Window(
                size,
                parts.get("every"),
                parts.get("by"),
                parts.get("late"),
                parts.get("else"),
                parts.get("idle"),
                into,
                tokens.since(first));
    }

    private Clause.Parallel parallel() {
        Token first = tokens.next();
        tokens.expect("(");
        Expr width = expressions.bracketed(expressions::expression);
        boolean unordered = tokens.accept(",", "unordered");
        tokens.expect(")");
        return new Clause.Parallel(width, !unordered, tokens.since(first));
    }

    private @Nullable Expr optional(String keyword) {
        return tokens.accept(keyword) ? expressions.expression() : null;
    }

    private Clause group(Token first) {
        if (!tokens.at("by") && tokens.peek(1).is("by")) {
            throw new Abort(SyntaxProblems.foreignSpelling(
                    first.span().to(tokens.peek(1).span()), "group by key into g"));
        }
        tokens.expect("by");
        List<Expr.Labelled> keys = tokens.separated(expressions.operands()::labelled);
        if (!tokens.accept("into")) {
            throw tokens.unexpected("'into' and a name for the group, as in: group by x.k into g", List.of("into"));
        }
        Word into = tokens.word("a name for the group");
        return new Clause.Group(keys, into, tokens.accept("having") ? recovering() : null, tokens.since(first));
    }

    private Clause.Key key() {
        Expr value = recovering();
        boolean descending = !tokens.accept("asc") && tokens.accept("desc");
        Expr descendingIf = descending ? optional("if") : null;
        boolean nonesFirst = tokens.accept("nulls", "first");
        if (!nonesFirst && tokens.accept("nulls") && !tokens.accept("last")) {
            throw tokens.unexpected("'first' or 'last'", List.of("first", "last"));
        }
        return new Clause.Key(value, descending, descendingIf, nonesFirst);
    }

    private Clause.@Nullable Page page() {
        Token first = tokens.peek();
        boolean isLimit = tokens.accept("limit") || tokens.accept("take");
        if (isLimit || tokens.accept("offset") || tokens.accept("skip")) {
            return new Clause.Page(isLimit, expressions.expression(), tokens.since(first));
        }
        return null;
    }

    private Expr.Select select() {
        boolean distinct = tokens.accept("distinct");
        if (tokens.at("*")) {
            throw new Abort(SyntaxProblems.foreignSpelling(tokens.peek().span(), "the row's name: select x"));
        }
        Expr value = expressions.expression();
        Expr distinctBy = tokens.accept("distinct", "by") ? expressions.expression() : null;
        List<Clause.Page> pages = new ArrayList<>();
        for (Clause.Page page = page(); page != null; page = page()) {
            pages.add(page);
        }
        return new Expr.Select(value, distinct, distinctBy, List.copyOf(pages));
    }

    /** The rest of {@code call over (…)}, from inside the parentheses. */
    Expr over(Expr.Call call, Token first) {
        List<Expr> partition = tokens.accept("partition", "by") ? tokens.separated(expressions::expression) : List.of();
        List<Clause.Key> order = tokens.accept("order", "by") ? tokens.separated(this::key) : List.of();
        Expr.Frame frame = null;
        if (tokens.at("range") || (tokens.at("rows") && !tokens.peek(1).is("between"))) {
            throw new Abort(SyntaxProblems.foreignSpelling(
                    tokens.peek().span(), "a frame as in 'rows between 2 preceding and current row'"));
        }
        if (tokens.accept("rows", "between")) {
            Expr.Bound start = bound();
            tokens.expect("and");
            frame = new Expr.Frame(start, bound());
        }
        tokens.expect(")");
        return new Expr.Over(call, partition, order, frame, tokens.since(first));
    }

    private Expr.Bound bound() {
        Token first = tokens.peek();
        if (tokens.accept("current", "row")) {
            return new Expr.Bound(Expr.Direction.CURRENT, null, tokens.since(first));
        }
        Expr rows = tokens.accept("unbounded") ? null : expressions.expression();
        boolean preceding = tokens.accept("preceding");
        if (!preceding && !tokens.accept("following")) {
            throw tokens.unexpected("'preceding' or 'following'", List.of("preceding", "following"));
        }
        return new Expr.Bound(
                preceding ? Expr.Direction.PRECEDING : Expr.Direction.FOLLOWING, rows, tokens.since(first));
    }
}
