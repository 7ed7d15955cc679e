package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.syntax.Expr.Labelled;
import dev.mochiquery.processor.syntax.Expr.Parameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses what stands between operators: literals, names, brackets, conditionals and lambdas. */
final class OperandParser {
    private static final Set<String> GENERIC_TYPES = Set.of("list", "map", "stream");
    private static final Set<String> CLOSERS = Set.of(")", "]", "}", ",", ";", ":", "@");

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final QueryParser queries;
    private final Report report;

    OperandParser(Tokens tokens, ExpressionParser expressions, QueryParser queries, Report report) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.queries = queries;
        this.report = report;
    }

    Expr operand() {
        Token first = tokens.peek();
        if (first.kind() == Token.Kind.LITERAL) {
            return new Expr.Literal(tokens.next().value(), first.span());
        }
        if (atLambda()) {
            return lambda();
        }
        if (tokens.accept("(")) {
            Expr inner = expressions.bracketed(expressions::expression);
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("[")) {
            List<Expr> elements = expressions.bracketed(() -> tokens.until("]", expressions::expression));
            return new Expr.ListOf(elements, tokens.since(first));
        }
        if (tokens.accept("{")) {
            return record(null, first);
        }
        if (queries.atQuery()) {
            return queries.query();
        }
        return word();
    }

    private Expr word() {
        Token first = tokens.peek();
        boolean isKeyword = !isUsedAsName();
        if (!first.isWord() || (isKeyword && QueryParser.atUnmistakableClause(tokens))) {
            throw tokens.unexpected("an expression");
        }
        tokens.next();
        Expr name = new Expr.Name(first.text(), first.span());
        return switch (first.text()) {
            case "true", "false" -> new Expr.Literal(first.is("true"), first.span());
            case "none", "null", "nil" -> new Expr.None(first.span());
            case "if" -> isKeyword ? conditional(first) : name;
            case "match" -> isKeyword ? match(first) : name;
            case "fun" -> tokens.at("(") ? function(first) : name;
            case "load" -> isKeyword && atFileToLoad() ? load(first) : name;
            case "from" ->
                isKeyword
                                && tokens.peek().isWord()
                                && !tokens.peek().startsLine()
                                && !QueryParser.isQueryWord(tokens.peek())
                        ? badFrom()
                        : name;
            default -> name;
        };
    }

    /** Whether what follows the next word can only follow a value, as in {@code match.id} or {@code f(where)}. */
    private boolean isUsedAsName() {
        Token after = tokens.peek(1);
        if (after.isWord()) {
            // The word after may itself be a name, as in "match order.kind" or "if left > 0".
            Token third = tokens.peek(2);
            boolean isCall =
                    third.is("(") && third.span().start() == after.span().end();
            boolean isValue = third.is("{") ? !after.is("select") : third.is("then") || endsValue(third) || isCall;
            return !isValue && (QueryParser.isQueryWord(after) || ExpressionParser.continuesExpression(after));
        }
        return endsValue(after);
    }

    private static boolean endsValue(Token token) {
        return token.kind() == Token.Kind.END
                || CLOSERS.contains(token.text())
                || (ExpressionParser.continuesExpression(token) && !token.is("-"));
    }

    /** {@code load(x)} is a call, unless a type follows it. */
    private boolean atFileToLoad() {
        return tokens.at("(") ? tokens.peek(tokens.pastBrackets(0)).is("as") : !tokens.at("-") && !tokens.at("[");
    }

    private Expr badFrom() {
        tokens.next();
        throw tokens.unexpected("'in', as in: from x in xs", List.of("in"));
    }

    Expr record(@Nullable TypeSyntax type, Token first) {
        List<Labelled> fields = expressions.bracketed(() -> tokens.until("}", this::labelled));
        for (Labelled field : fields) {
            if (field.name() == null
                    && field.value() instanceof Expr.Cast cast
                    && !cast.type().name().matches("int|float|decimal|string|\\p{Lu}.*")) {
                throw new Abort(SyntaxProblems.foreignSpelling(
                        cast.span(),
                        cast.type().name() + ": " + cast.value().span().excerpt()));
            }
            if (field.name() == null) {
                throw new Abort(SyntaxProblems.unnamedField(field.value().span()));
            }
        }
        return new Expr.RecordOf(type, fields, tokens.since(first));
    }

    Labelled labelled() {
        Token first = tokens.peek();
        if (first.isWord() && tokens.peek(1).is("=")) {
            throw new Abort(SyntaxProblems.foreignSpelling(
                    tokens.peek(1).span(), "name: value to label a value, or == to compare"));
        }
        Word label = null;
        if ((first.isWord() || first.isString()) && tokens.peek(1).is(":")) {
            label = new Word((String) tokens.next().value(), first.span());
            tokens.next();
        }
        return new Labelled(label, expressions.expression());
    }

    /** A chain of {@code else if} is not nested to the eye, so it is read in a loop and may be of any length. */
    private Expr conditional(Token first) {
        record Branch(Token first, Expr condition, Expr then) {}
        Deque<Branch> branches = new ArrayDeque<>();
        Expr otherwise = null;
        for (Token start = first; start != null; ) {
            Expr condition = expressions.head();
            boolean braced = tokens.at("{");
            if (!braced && !tokens.accept("then")) {
                throw tokens.unexpected("'then' or '{'", List.of("then"));
            }
            branches.push(new Branch(start, condition, braced ? block() : expressions.expression()));
            boolean hasElse = tokens.accept("else");
            start = hasElse && tokens.at("if") && (braced || startsUnbracedIf()) ? tokens.next() : null;
            if (hasElse && start == null) {
                otherwise = braced ? block() : expressions.expression();
            }
        }
        for (Branch branch : branches) {
            otherwise = new Expr.If(branch.condition(), branch.then(), otherwise, tokens.since(branch.first()));
        }
        return Objects.requireNonNull(otherwise);
    }

    /** After braces an operator may follow, which would take that {@code if} alone as its operand. */
    private boolean startsUnbracedIf() {
        int ahead = 1;
        while (!tokens.peek(ahead).is("then")
                && !tokens.peek(ahead).is("{")
                && tokens.peek(ahead).kind() != Token.Kind.END) {
            ahead = tokens.pastBrackets(ahead);
        }
        return tokens.peek(ahead).is("then") && !isUsedAsName() && !atLambda();
    }

    private Expr block() {
        tokens.expect("{");
        Expr value = expressions.bracketed(expressions::expression);
        tokens.expect("}");
        return value;
    }

    private Expr match(Token first) {
        Expr subject = expressions.head();
        tokens.expect("{");
        List<Expr.Arm> arms = new ArrayList<>();
        do {
            Expr pattern = pattern();
            arrow();
            arms.add(new Expr.Arm(pattern, expressions.bracketed(expressions::expression)));
            tokens.accept(",");
        } while (!tokens.accept("}"));
        return new Expr.Match(subject, List.copyOf(arms), tokens.since(first));
    }

    private @Nullable Expr pattern() {
        Token first = tokens.peek();
        if (tokens.accept("_")) {
            return null;
        }
        boolean negative = tokens.accept("-");
        if (tokens.peek().kind() == Token.Kind.LITERAL) {
            Expr literal = operand();
            return negative ? new Expr.Negate(literal, tokens.since(first)) : literal;
        }
        if (negative || !first.isWord()) {
            throw tokens.unexpected("a literal, an enum constant, none or _");
        }
        Expr pattern = word();
        while (tokens.accept(".")) {
            pattern = new Expr.Field(pattern, tokens.word("an enum constant"), tokens.since(first));
        }
        return pattern;
    }

    private boolean atLambda() {
        int ahead = 1;
        if (tokens.at("(")) {
            while (tokens.peek(ahead).isWord() || tokens.peek(ahead).is(",")) {
                ahead++;
            }
            if (!tokens.peek(ahead++).is(")")) {
                return false;
            }
        } else if (!tokens.peek().isWord()) {
            return false;
        }
        boolean endsForall =
                tokens.peek(ahead + 1).is("fact") && tokens.peek(ahead + 3).is("(");
        return (tokens.peek(ahead).is("=>") || tokens.peek(ahead).is("->")) && !endsForall;
    }

    private Expr lambda() {
        Token first = tokens.peek();
        List<Parameter> parameters = tokens.accept("(") ? tokens.until(")", this::parameter) : List.of(parameter());
        arrow();
        return new Expr.Lambda(parameters, null, expressions.expression(), tokens.since(first));
    }

    private void arrow() {
        if (tokens.at("->")) {
            report.add(SyntaxProblems.foreignSpelling(tokens.next().span(), "=>"));
        } else {
            tokens.expect("=>");
        }
    }

    /** The rest of a {@code fun}, from its parameters on. */
    Expr.Lambda function(Token first) {
        tokens.expect("(");
        List<Parameter> parameters = tokens.until(")", this::parameter);
        TypeSyntax result = tokens.accept(":") ? type(true) : null;
        Expr body;
        if (tokens.accept("{")) {
            tokens.expect("return");
            body = expressions.bracketed(expressions::expression);
            tokens.accept(";");
            tokens.expect("}");
        } else {
            arrow();
            body = expressions.expression();
        }
        return new Expr.Lambda(parameters, result, body, tokens.since(first));
    }

    private Parameter parameter() {
        return new Parameter(tokens.word("a parameter's name"), tokens.accept(":") ? type(true) : null);
    }

    /** After {@code as}, a {@code <} may be a comparison, so only a declared type takes arguments after any name. */
    TypeSyntax type(boolean declared) {
        Token first = tokens.peek();
        StringBuilder name = new StringBuilder(tokens.word("a type").text());
        while (tokens.accept(".")) {
            name.append('.').append(tokens.word("a type").text());
        }
        List<TypeSyntax> arguments = List.of();
        if ((declared || GENERIC_TYPES.contains(name.toString())) && tokens.accept("<")) {
            arguments = expressions.nested(() -> tokens.separated(() -> type(true)));
            tokens.expect(">");
        }
        boolean optional = tokens.accept("?");
        return new TypeSyntax(name.toString(), arguments, optional, tokens.since(first));
    }

    /** The source is parsed as any value would be, so it ends in the cast that names the rows' type. */
    private Expr load(Token first) {
        Expr source = expressions.nested(expressions::postfix);
        if (!(source instanceof Expr.Cast cast)) {
            throw tokens.unexpected("'as' and the type of the rows");
        }
        if (tokens.at("<")) {
            throw new Abort(FileProblems.listAsRowType(cast.type().span()));
        }
        Expr options = tokens.accept("with") ? expressions.nested(this::operand) : null;
        return new Expr.Load(cast.value(), cast.type(), options, tokens.since(first));
    }
}
