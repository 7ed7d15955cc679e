package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One call. Its arguments are checked when they are asked for, since a lambda can be only once its parameters are known. */
final class Invocation {
    private final Checker checker;
    private final Word name;
    private final List<Expr> arguments;
    private final Span span;
    private final Scope scope;
    private final Map<Integer, Term> checked = new HashMap<>();
    private @Nullable Function<Aggregates.Builder, Term> frame;

    Invocation(Checker checker, Word name, List<Expr> arguments, Span span, Scope scope) {
        this.checker = checker;
        this.name = name;
        this.arguments = arguments;
        this.span = span;
        this.scope = scope;
    }

    /** For a first argument that is checked already. */
    Invocation withFirst(Term first) {
        checked.put(0, first);
        return this;
    }

    /** For an aggregate with {@code over}, whose aggregation goes to the function instead of to a list or a group. */
    Invocation withFrame(Function<Aggregates.Builder, Term> aggregate) {
        frame = aggregate;
        return this;
    }

    Optional<Function<Aggregates.Builder, Term>> frame() {
        return Optional.ofNullable(frame);
    }

    String name() {
        return name.text();
    }

    Span nameSpan() {
        return name.span();
    }

    Span span() {
        return span;
    }

    Origin origin() {
        return new Origin(span);
    }

    Scope scope() {
        return scope;
    }

    int count() {
        return arguments.size();
    }

    Span spanOf(int index) {
        return arguments.get(index).span();
    }

    Term value(int index) {
        Term known = checked.get(index);
        if (known == null) {
            known = checker.check(arguments.get(index), scope);
            checked.put(index, known);
        }
        return known;
    }

    List<Term> values() {
        return IntStream.range(0, count()).mapToObj(this::value).toList();
    }

    Term list(int index) {
        return checker.lists.source(value(index), spanOf(index), "What " + name() + " reads");
    }

    /** The rows of the first argument, under the name that a lambda in the given position has for them. */
    Rows rows(int lambda) {
        String hint = lambda < count()
                        && arguments.get(lambda) instanceof Expr.Lambda function
                        && !function.parameters().isEmpty()
                ? function.parameters()
                        .get(function.parameters().size() - 1)
                        .name()
                        .text()
                : "element";
        return Rows.at(list(0), hint, spanOf(0)).repeatable(hint);
    }

    /** Applies the argument in this position: a lambda, or the name of a function. */
    Term apply(int index, Term... values) {
        Expr argument = arguments.get(index);
        QueryState lambda = new QueryState();
        lambda.rowVariables.addAll(Terms.freeIn(List.of(values)));
        scope.queries().forEach(query -> lambda.rowVariables.removeAll(query.rowVariables));
        if (argument instanceof Expr.Lambda function && function.parameters().size() == values.length) {
            return checker.functions.apply(function, List.of(values), unused -> function.span(), scope.inside(lambda));
        }
        if (argument instanceof Expr.Name function && checker.calls.isFunction(function.name(), scope)) {
            Invocation call = new Invocation(
                    checker,
                    function.word(),
                    Collections.nCopies(values.length, argument),
                    function.span(),
                    scope.inside(lambda));
            IntStream.range(0, values.length).forEach(i -> call.checked.put(i, values[i]));
            return checker.calls.call(call);
        }
        String example = values.length == 1 ? "x => ..." : "(a, x) => ...";
        return checker.fail(TypeProblems.wrongType(
                argument.span(),
                "This argument of " + name(),
                "a function like " + example,
                "'" + argument.span().excerpt() + "'"));
    }

    Term wrongArguments(List<String> signatures) {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < count(); i++) {
            if (!(arguments.get(i) instanceof Expr.Lambda) && value(i).type().isError()) {
                return Term.ERROR;
            }
            found.add(
                    arguments.get(i) instanceof Expr.Lambda
                            ? TypeProblems.A_FUNCTION
                            : value(i).type().toString());
        }
        return checker.fail(TypeProblems.wrongArguments(name.span(), name(), found, signatures));
    }

    /** Finds the arguments' own errors, when the call itself has one. */
    void checkArguments() {
        IntStream.range(0, count())
                .filter(i -> !(arguments.get(i) instanceof Expr.Lambda))
                .forEach(this::value);
    }
}
