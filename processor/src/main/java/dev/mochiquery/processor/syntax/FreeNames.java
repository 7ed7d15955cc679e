package dev.mochiquery.processor.syntax;

import java.util.ArrayList;
import java.util.List;

/** Finds the names that an expression may read, before anything is known about their types. */
public final class FreeNames {
    private FreeNames() {}

    /** Each word that is not a field, a label or a function. So it has keywords too, and names that are bound inside. */
    public static List<Word> in(Expr expr) {
        return in(expr, false);
    }

    /** Also the fields, as which a group's rows have their variables. */
    public static List<String> withFieldsIn(Expr expr) {
        return in(expr, true).stream().map(Word::text).toList();
    }

    private static List<Word> in(Expr expr, boolean withFields) {
        List<Token> tokens = Lexer.tokens(expr.span());
        List<Word> names = new ArrayList<>();
        for (int at = 0; at < tokens.size() - 1; at++) {
            Token token = tokens.get(at);
            String before = at == 0 ? "" : tokens.get(at - 1).text();
            Token after = tokens.get(at + 1);
            boolean isLabel = after.is(":") && List.of("{", "(", ",").contains(before);
            if (token.isWord() && (withFields || !before.endsWith(".")) && !after.is("(") && !isLabel) {
                names.add(new Word(token.text(), token.span()));
            }
        }
        return names;
    }
}
