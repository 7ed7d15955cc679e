package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parses operators, by precedence climbing. */
final class ExpressionParser {
    private static final int MAX_NESTING = 200;

    /** A long chain such as {@code a.b.c…} is not nested to the eye, but later phases recurse on its tree. */
    private static final int MAX_HEIGHT = 1_000;

    private static final Map<String, Operator> OPERATORS =
            Arrays.stream(Operator.values()).collect(Collectors.toMap(Operator::spelling, operator -> operator));

    /** Spellings from SQL that are reported and then read as meant. */
    private static final Map<String, Operator> FOREIGN_OPERATORS =
            Map.of("and", Operator.AND, "or", Operator.OR, "=", Operator.EQUAL, "<>", Operator.NOT_EQUAL);

    private static final Set<String> POSTFIX = Set.of(".", "?.", "?[", "as", "not");

    private final Tokens tokens;
    private final Report report;
    private final ForeignHabits habits;
    private final OperandParser operands;
    private final QueryParser queries;
    private int nesting = -1;
    private int height;

    /** In the head of an {@code if} or a {@code match}, a brace opens the body and not a named record. */
    private boolean inHead;

    ExpressionParser(Tokens tokens, Report report) {
        this.tokens = tokens;
        this.report = report;
        habits = new ForeignHabits(tokens);
        queries = new QueryParser(tokens, this, report);
        operands = new OperandParser(tokens, this, queries, report);
    }

    OperandParser operands() {
        return operands;
    }

    static boolean continuesExpression(Token token) {
        return OPERATORS.containsKey(token.text()) || POSTFIX.contains(token.text());
    }

    Expr expression() {
        return nested(() -> binary(Operator.PIPE.level));
    }

    Expr head() {
        return withHead(true, this::expression);
    }

    /** Parses what stands inside brackets, where a named record is unambiguous again. */
    <T> T bracketed(Supplier<T> content) {
        return withHead(false, content);
    }

    private <T> T withHead(boolean head, Supplier<T> content) {
        boolean outer = inHead;
        inHead = head;
        try {
            return content.get();
        } finally {
            inHead = outer;
        }
    }

    <T> T nested(Supplier<T> content) {
        if (nesting == MAX_NESTING) {
            throw new Abort(SyntaxProblems.nestedTooDeeply(tokens.peek().span(), MAX_NESTING));
        }
        nesting++;
        try {
            return content.get();
        } finally {
            nesting--;
        }
    }

    private Expr binary(int loosest) {
        int tallestSibling = height;
        height = 0;
        Token first = tokens.peek();
        Expr left = unary();
        for (Operator operator = operator(loosest); operator != null; operator = operator(loosest)) {
            left = switch (operator) {
                case AND, OR -> logical(operator, left, first);
                case PIPE -> piped(left, first);
                case DEFAULT -> defaulted(left, first);
                default -> new Expr.Binary(operator, left, binary(operator.level + 1), tokens.since(first));
            };
            // The checker takes a chain of any other operators apart.
            if (operator == Operator.PIPE) {
                growTaller();
            }
        }
        height = Math.max(height, tallestSibling);
        return left;
    }

    private void growTaller() {
        if (++height > MAX_HEIGHT) {
            throw new Abort(SyntaxProblems.nestedTooDeeply(tokens.peek().span(), MAX_HEIGHT));
        }
    }

    /** Takes the next operator, if there is one that binds at least this tightly. */
    private @Nullable Operator operator(int loosest) {
        Token token = tokens.peek();
        habits.refuseAtOperator();
        Operator foreign = FOREIGN_OPERATORS.get(token.text().toLowerCase(Locale.ROOT));
        Operator twoWords = token.isWord()
                ? OPERATORS.get(token.text() + " " + tokens.peek(1).text())
                : null;
        Operator operator = foreign != null ? foreign : twoWords != null ? twoWords : OPERATORS.get(token.text());
        if (operator == null || operator.level < loosest || atNegativePattern()) {
            return null;
        }
        if (foreign != null) {
            report.add(SyntaxProblems.foreignSpelling(token.span(), foreign.spelling()));
        }
        tokens.moveTo(tokens.position() + (twoWords != null ? 2 : 1));
        return operator;
    }

    private boolean atNegativePattern() {
        return tokens.at("-")
                && tokens.peek().startsLine()
                && tokens.peek(1).kind() == Token.Kind.LITERAL
                && tokens.peek(2).is("=>");
    }

    private Expr logical(Operator operator, Expr left, Token first) {
        List<Expr> chain = new ArrayList<>(List.of(left));
        do {
            chain.add(binary(operator.level + 1));
        } while (operator(operator.level) != null);
        return new Expr.Logical(operator, List.copyOf(chain), tokens.since(first));
    }

    private Expr defaulted(Expr left, Token first) {
        // No operator is this tight, so it is one operand, whose height is measured apart from that of the left side.
        Expr fallback = binary(Integer.MAX_VALUE);
        Token after = tokens.peek();
        if (operator(Operator.DEFAULT.level + 1) != null) {
            throw new Abort(SyntaxProblems.operatorRightOfDefault(tokens.since(after)));
        }
        return new Expr.Binary(Operator.DEFAULT, left, fallback, tokens.since(first));
    }

    private Expr piped(Expr value, Token first) {
        Expr function = postfix();
        Span span = tokens.since(first);
        if (function instanceof Expr.Name name) {
            return new Expr.Call(name.word(), List.of(value), span);
        }
        if (function instanceof Expr.Call call) {
            return new Expr.Call(call.function(), prepended(value, call.arguments()), span);
        }
        if (function instanceof Expr.Field field) {
            return new Expr.MethodCall(field.target(), field.name(), List.of(value), span);
        }
        if (function instanceof Expr.MethodCall call) {
            return new Expr.MethodCall(call.target(), call.method(), prepended(value, call.arguments()), span);
        }
        throw new Abort(SyntaxProblems.notAFunctionAfterPipe(function.span()));
    }

    private static List<Expr> prepended(Expr first, List<Expr> rest) {
        List<Expr> all = new ArrayList<>(rest);
        all.add(0, first);
        return List.copyOf(all);
    }

    private Expr unary() {
        Token first = tokens.peek();
        if (tokens.accept("-")) {
            return new Expr.Negate(nested(this::unary), tokens.since(first));
        }
        habits.refuseAtOperand();
        return tokens.accept("!") ? new Expr.Not(nested(this::unary), tokens.since(first)) : postfix();
    }

    Expr postfix() {
        Token first = tokens.peek();
        Expr value = operands.operand();
        for (Expr longer = suffixed(value, first); longer != null; longer = suffixed(value, first)) {
            value = longer;
            growTaller();
        }
        return value;
    }

    private @Nullable Expr suffixed(Expr value, Token first) {
        if (tokens.accept(".") || tokens.accept("?.")) {
            Word name = tokens.word("the name of a field");
            return acceptOnSameLine("(")
                    ? new Expr.MethodCall(value, name, arguments(), tokens.since(first))
                    : new Expr.Field(value, name, tokens.since(first));
        }
        if (value instanceof Expr.Name name && acceptOnSameLine("(")) {
            return new Expr.Call(name.word(), arguments(), tokens.since(first));
        }
        boolean isLenient = tokens.accept("?[");
        if (isLenient || acceptOnSameLine("[")) {
            return bracketed(() -> indexed(value, isLenient, first));
        }
        if (tokens.accept("as")) {
            return new Expr.Cast(value, operands.type(false), tokens.since(first));
        }
        if (value instanceof Expr.Call call && tokens.accept("over", "(")) {
            return bracketed(() -> queries.over(call, first));
        }
        String typeName = inHead || !tokens.at("{") ? null : Expr.dottedName(value);
        if (typeName != null && acceptOnSameLine("{")) {
            return operands.record(new TypeSyntax(typeName, List.of(), false, value.span()), first);
        }
        return null;
    }

    private boolean acceptOnSameLine(String bracket) {
        return !tokens.peek().startsLine() && tokens.accept(bracket);
    }

    private List<Expr> arguments() {
        habits.refuseAtArguments();
        return bracketed(() -> tokens.until(")", this::expression));
    }

    private Expr indexed(Expr target, boolean isLenient, Token first) {
        Expr from = tokens.at(":") ? null : expression();
        if (from != null && tokens.accept("]")) {
            return new Expr.Index(target, from, isLenient, tokens.since(first));
        }
        if (!tokens.accept(":")) {
            throw tokens.unexpected("']'");
        }
        Expr to = tokens.at("]") ? null : expression();
        tokens.expect("]");
        return new Expr.Slice(target, from, to, tokens.since(first));
    }
}
