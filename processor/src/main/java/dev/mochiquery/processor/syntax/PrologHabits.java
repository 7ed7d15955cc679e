package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import java.util.Set;

/**
 * Looks ahead for the spellings of other Datalogs. Most would otherwise be read as something else, such as a full stop as
 * a field, and fail far from their cause.
 */
final class PrologHabits {
    private static final Set<String> AFTER_GOAL = Set.of(",", ";", ")", "&&", "||", "and", "or");

    private final Tokens tokens;

    PrologHabits(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Where a declaration may start. */
    void refuseMissingKeyword() {
        if (!atCall(0)) {
            return;
        }
        Token name = tokens.peek();
        int after = tokens.pastBrackets(1);
        if (atBareRule(0)) {
            throw new Abort(DatalogProblems.missingKeyword(name.span(), "rule", name.text() + "(X) :- goal, goal"));
        }
        if (tokens.peek(after).is(".")
                && (atStatement(after + 1) || (tokens.peek(after + 1).startsLine() && atTwin(after + 1, name)))) {
            String atom = name.span().to(tokens.peek(after - 1).span()).excerpt();
            throw new Abort(DatalogProblems.missingKeyword(name.span(), "fact", atom));
        }
    }

    private boolean atTwin(int ahead, Token name) {
        return tokens.peek(ahead).is(name.text()) && atCall(ahead);
    }

    /** At the keyword of a fact, a rule or a {@code forall}, which reaches as far as the next statement. */
    void refuseFullStop() {
        // The head is skipped, since it looks like a rule without its keyword.
        int ahead = 2;
        while (!atStatement(ahead) && !tokens.peek(ahead).is(";")) {
            if (tokens.peek(ahead).is(".") && atStatement(ahead + 1)) {
                throw new Abort(DatalogProblems.fullStop(tokens.peek(ahead).span()));
            }
            ahead = tokens.peek(ahead).is("=>") ? ahead + 2 : tokens.pastBrackets(ahead);
        }
    }

    /** At the start of a goal. */
    void refuseGroupedGoals() {
        if ((tokens.at("not", "(") || tokens.at("!", "(")) && inside(1, ",") > 0) {
            throw new Abort(DatalogProblems.negatedGroup(tokens.peek().span()));
        }
        if (tokens.at("not", "(") && atCall(2) && endsGoal(tokens.pastBrackets(3))) {
            throw new Abort(DatalogProblems.negatedGroup(tokens.peek().span()));
        }
        int open = tokens.at("not") || tokens.at("!") ? 1 : 0;
        int semicolon = tokens.peek(open).is("(") ? inside(open, ";") : 0;
        if (semicolon > 0) {
            throw new Abort(DatalogProblems.alternatives(tokens.peek(semicolon).span()));
        }
    }

    /** After a rule's last goal. A call that ends the text may be its result, so that is left to the checker. */
    void refuseOtherConnectives() {
        Token first = tokens.peek();
        if (first.is("and")) {
            throw new Abort(DatalogProblems.conjunction(first.span()));
        }
        int after = atCall(1) ? tokens.pastBrackets(2) : 0;
        boolean goesOn = after > 0
                && !atBareRule(1)
                && !isEnd(after)
                && (tokens.peek(after).is(",")
                        || (tokens.peek(after).is(";") && (atCall(after + 1) || startsDeclaration(after + 1)))
                        || (tokens.peek(after).is(".") && atStatement(after + 1))
                        || atStatement(after));
        if (first.is("or") || (first.is(";") && goesOn && !atStatement(1))) {
            throw new Abort(DatalogProblems.alternatives(first.span()));
        }
    }

    private boolean startsDeclaration(int ahead) {
        return !isEnd(ahead) && atStatement(ahead);
    }

    private boolean endsGoal(int ahead) {
        return AFTER_GOAL.contains(tokens.peek(ahead).text());
    }

    /** How far ahead the symbol is, directly inside the brackets that open there. Otherwise 0. */
    private int inside(int open, String symbol) {
        int close = tokens.pastBrackets(open) - 1;
        for (int ahead = open + 1; ahead < close; ahead = tokens.pastBrackets(ahead)) {
            if (tokens.peek(ahead).is("from") || tokens.peek(ahead).is("query")) {
                // A query has commas of its own.
                return 0;
            } else if (tokens.peek(ahead).is(symbol)) {
                return ahead;
            }
        }
        return 0;
    }

    /** Whether a declaration, a query or the end of the text is there. */
    private boolean atStatement(int ahead) {
        String follower = switch (tokens.peek(ahead).text()) {
            case "fact", "rule", "query", "fun" -> "(";
            case "forall", "from" -> "in";
            case "let" -> "=";
            default -> null;
        };
        if (follower != null && tokens.peek(ahead + 1).isWord()) {
            return tokens.peek(ahead + 2).is(follower);
        }
        return isEnd(ahead)
                || atBareRule(ahead)
                || (atCall(ahead)
                        && tokens.peek(ahead - 1).is(".")
                        && tokens.peek(ahead - 1).span().end()
                                < tokens.peek(ahead).span().start()
                        && tokens.peek(ahead + 2).is("query")
                        && atCall(ahead + 3));
    }

    /** Without the keyword, the lexer takes {@code :-} for two symbols. */
    private boolean atBareRule(int ahead) {
        if (!atCall(ahead)) {
            return false;
        }
        int after = tokens.pastBrackets(ahead + 1);
        return tokens.peek(after).is(":") && tokens.peek(after + 1).is("-");
    }

    private boolean atCall(int ahead) {
        return tokens.peek(ahead).isWord() && tokens.peek(ahead + 1).is("(");
    }

    private boolean isEnd(int ahead) {
        return tokens.peek(ahead).kind() == Token.Kind.END;
    }
}
