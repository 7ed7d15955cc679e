package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.LikeLiteral;
import dev.mochiquery.processor.builtin.TextOperation;
import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.RegexLiteral;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Checks the string functions that need more than a signature: {@code str}, {@code matches} and {@code like}. */
final class TextFunctions {
    static final List<Form> FORMS = List.of(
            new Form("str(value)", 1, (checker, call) -> checker.text.str(call.value(0), call.span())),
            new Form("matches(string, regex)", 2, (checker, call) -> checker.text.matches(call)));

    private static final Pattern PLAIN_LIKE = Pattern.compile("(%?)([^%_]*)(%?)");

    private final Checker checker;

    TextFunctions(Checker checker) {
        this.checker = checker;
    }

    Term str(Term value, Span span) {
        Type type = value.type();
        if (type.isError() || type.is(Shape.Basic.STRING) || type.is(Shape.Basic.NONE)) {
            return checker.coercions.convert(value, Type.STRING, span);
        }
        if (type.isList() || type.shape() instanceof Shape.Fields) {
            Term object =
                    checker.fitter.fit(value, new Place(checker.world.library(Object.class), "What str takes", span));
            return object.type().isError()
                    ? object
                    : Term.Apply.of(TextOperation.STR, List.of(object), Shape.Basic.STRING, new Origin(span));
        }
        return Term.Apply.of(TextOperation.STR, List.of(value), Shape.Basic.STRING, new Origin(span));
    }

    private Term string(Term value, Span span, String role) {
        return value.type().is(Shape.Basic.STRING) || value.type().is(Shape.Basic.NONE)
                ? str(value, span)
                : checker.wrongType(value, span, role, "a string");
    }

    private Term matches(Invocation call) {
        Term text = string(call.value(0), call.spanOf(0), "What matches tests");
        Term regex = string(call.value(1), call.spanOf(1), "A regular expression");
        if (regex.type().isError()) {
            return regex;
        }
        Shape pattern = checker.world.library(Pattern.class).shape();
        Term compiled = Term.Apply.of(TextOperation.REGEX, List.of(regex), pattern, new Origin(call.spanOf(1)));
        if (regex instanceof Term.Constant constant && constant.value() instanceof String source) {
            try {
                compiled = new Term.Constant(
                        new RegexLiteral(Pattern.compile(source).pattern()), Type.of(pattern));
            } catch (PatternSyntaxException malformed) {
                return checker.fail(TypeProblems.badPattern(call.spanOf(1), malformed.getDescription()));
            }
        }
        return text.type().isError()
                ? text
                : Term.Apply.of(TextOperation.MATCHES, List.of(text, compiled), Shape.Basic.BOOL, call.origin());
    }

    Term like(Term left, Term right, Expr.Binary written) {
        Term text = string(left, written.left().span(), "What 'like' tests");
        Term pattern = string(right, written.right().span(), "A pattern");
        if (Checker.anyError(List.of(text, pattern))) {
            return Term.ERROR;
        }
        Term test =
                Term.Apply.of(TextOperation.LIKE, List.of(text, pattern), Shape.Basic.BOOL, new Origin(written.span()));
        String literal =
                pattern instanceof Term.Constant constant && constant.value() instanceof String source ? source : "";
        Matcher plain = PLAIN_LIKE.matcher(literal);
        if (plain.matches() && !(plain.group(1) + plain.group(3)).isEmpty()) {
            String function =
                    plain.group(1).isEmpty() ? "starts_with" : plain.group(3).isEmpty() ? "ends_with" : "contains";
            test = checker.scalars
                    .resolve(function, List.of(text, new Term.Constant(plain.group(2), Type.STRING)), written.span())
                    .orElseThrow();
        } else if (literal.contains("%") && !literal.contains("_")) {
            test = Term.Apply.of(new LikeLiteral(literal), List.of(text), Shape.Basic.BOOL, new Origin(written.span()));
        }
        return Conditionals.truth(test);
    }
}
