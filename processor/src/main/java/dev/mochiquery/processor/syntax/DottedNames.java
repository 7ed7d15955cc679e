package dev.mochiquery.processor.syntax;

import dev.mochiquery.processor.diagnostic.QueryText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what may be the names of classes in a text, without parsing it. */
public final class DottedNames {
    /** More than any class has. It keeps a long chain of fields cheap. */
    private static final int MOST_PARTS = 20;

    private DottedNames() {}

    /** Those whose last part is capitalised: {@code a.B.C.d} gives {@code a.B} and {@code a.B.C}. */
    public static Set<String> in(QueryText text) {
        Set<String> names = new LinkedHashSet<>();
        List<String> parts = new ArrayList<>();
        boolean followsDot = false;
        for (Token token : Lexer.tokens(text)) {
            if (!followsDot && !token.is(".")) {
                parts.clear();
            }
            if (token.isWord() && parts.size() < MOST_PARTS) {
                parts.add(token.text());
                if (!Character.isLowerCase(token.text().codePointAt(0))) {
                    names.add(String.join(".", parts));
                }
            }
            followsDot = token.is(".");
        }
        return names;
    }
}
