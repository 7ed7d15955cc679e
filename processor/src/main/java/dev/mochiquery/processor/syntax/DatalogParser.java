package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.syntax.Declaration.Atom;
import dev.mochiquery.processor.syntax.Declaration.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses facts, rules and atoms. */
final class DatalogParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final PrologHabits habits;

    DatalogParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
        habits = new PrologHabits(tokens);
    }

    @Nullable
    Declaration declaration() {
        Token first = tokens.peek();
        if (tokens.atIntroducing("fact", "(")) {
            habits.refuseFullStop();
            tokens.next();
            return new Declaration.Fact(atom(), tokens.since(first));
        }
        if (tokens.atIntroducing("rule", "(")) {
            habits.refuseFullStop();
            tokens.next();
            Atom head = atom();
            tokens.expect(":-");
            List<Goal> body = tokens.separated(this::goal);
            habits.refuseOtherConnectives();
            return new Declaration.Rule(head, body, tokens.since(first));
        }
        if (tokens.atIntroducing("forall", "in")) {
            habits.refuseFullStop();
            tokens.next();
            List<Goal> body = tokens.separated(this::forallGoal);
            tokens.expect("=>");
            tokens.expect("fact");
            return new Declaration.Forall(body, atom(), tokens.since(first));
        }
        habits.refuseMissingKeyword();
        return null;
    }

    Atom atom() {
        Token first = tokens.peek();
        Word relation = tokens.word("the name of a relation");
        tokens.expect("(");
        return new Atom(relation, tokens.until(")", expressions.operands()::labelled), tokens.since(first));
    }

    private Goal goal() {
        habits.refuseGroupedGoals();
        if ((tokens.at("!") || tokens.at("not")) && atAtom(1)) {
            tokens.next();
            return new Declaration.Negated(atom());
        }
        if (atAtom(0)) {
            return atom();
        }
        if (tokens.peek().isWord() && tokens.peek(1).is("=")) {
            Word variable = tokens.word("a name");
            tokens.next();
            return new Declaration.Binding(new Expr.Name(variable.text(), variable.span()), expressions.expression());
        }
        if ((tokens.at("{") || tokens.at("["))
                && tokens.peek(tokens.pastBrackets(0)).is("=")) {
            Expr pattern = expressions.operands().operand();
            tokens.expect("=");
            return new Declaration.Binding(pattern, expressions.expression());
        }
        return new Declaration.Condition(expressions.expression());
    }

    private Goal forallGoal() {
        if (tokens.peek().isWord() && tokens.peek(1).is("in")) {
            Word variable = tokens.word("a name");
            tokens.next();
            return new Declaration.Each(variable, expressions.expression());
        }
        return new Declaration.Condition(expressions.expression());
    }

    /** A call that an operator follows, such as {@code len(X) > 3}, is a condition instead. */
    private boolean atAtom(int ahead) {
        return tokens.peek(ahead).isWord()
                && tokens.peek(ahead + 1).is("(")
                && !ExpressionParser.continuesExpression(tokens.peek(tokens.pastBrackets(ahead + 1)));
    }
}
