package dev.mochiquery.processor.check;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Reactive;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks declarations, and the result that they lead to. */
final class Declarations {
    private final Checker checker;
    private final List<Step.Bind> bindings = new ArrayList<>();

    private CheckedQuery.@Nullable Delivery delivery;

    Declarations(Checker checker) {
        this.checker = checker;
    }

    Scope rules(Program rules, Scope outer) {
        Scope scope = declare(rules.declarations(), outer);
        Expr result = rules.result();
        if (result != null) {
            checker.fail(
                    isAlternative(rules, scope)
                            ? DatalogProblems.alternatives(result.span())
                            : QueryProblems.valueInRules(result.span()));
        }
        return scope;
    }

    /** Whether the result is an atom that Prolog's {@code ;} was meant to join to the last rule. */
    private boolean isAlternative(Program rules, Scope scope) {
        List<Declaration> declarations = rules.declarations();
        return rules.result() instanceof Expr.Call call
                && !declarations.isEmpty()
                && declarations.get(declarations.size() - 1) instanceof Declaration.Rule
                && !checker.calls.isFunction(call.function().text(), scope)
                && checker.rules.has(call.function().text());
    }

    Term program(Program program, Scope outer, JavaType resultType) {
        List<Declaration> declarations = program.declarations();
        Scope scope = declare(declarations, outer);
        Expr result = program.result();
        if (result == null
                && !declarations.isEmpty()
                && declarations.get(declarations.size() - 1) instanceof Declaration.Let last) {
            result = new Expr.Name(last.name().text(), last.value().span());
        }
        if (result == null) {
            return checker.fail(QueryProblems.noResult(program.span()));
        }
        if (resultType.name().equals(TypeName.VOID)) {
            return result instanceof Expr.Save save
                    ? Bindings.around(bindings, checker.files.save(save, scope, false))
                    : checker.fail(SetupProblems.noResult());
        }
        if (result instanceof Expr.Save
                && resultType.type().isList()
                && Reactive.of(resultType.name()).isEmpty()) {
            return checker.fail(FileProblems.saveGivesCount(result.span(), resultType.toString()));
        }
        Term body = checker.check(result, scope);
        if (result instanceof Expr.Query query
                && query.select() == null
                && query.clauses().get(0) instanceof Clause.Facts facts
                && resultType.type().is(Shape.Basic.BOOL)
                && body.type().isList()
                && !body.type().element().isError()
                && !body.type().element().is(Shape.Basic.BOOL)) {
            return checker.fail(DatalogProblems.factsForBoolean(
                    query.span(), facts.atom().span().excerpt()));
        }
        if (body instanceof Term.Ref ref
                && !bindings.isEmpty()
                && ref.variable() == bindings.get(bindings.size() - 1).variable()) {
            body = bindings.remove(bindings.size() - 1).value();
        }
        return Bindings.around(bindings, checker.fitter.fit(body, placeOf(body, resultType, result.span())));
    }

    /** Null unless the result that was checked is a stream or a future. */
    CheckedQuery.@Nullable Delivery delivery() {
        return delivery;
    }

    /** What a stream or a future carries is what the query has to fit. */
    private Place placeOf(Term body, JavaType result, Span span) {
        Reactive type = Reactive.of(result.name()).orElse(null);
        JavaClass wanted = result.type().javaClass();
        JavaClass given = body.type().javaClass();
        if (type == null
                || wanted == null
                || (given != null && !body.type().isList() && given.isAssignableTo(wanted))) {
            return new Place(result, "The result", span);
        }
        if (!checker.world.hasClass(RuntimeClass.STREAMS.canonicalName())) {
            checker.fail(SetupProblems.missingModule(span, "stream"));
        }
        JavaType carried = wanted.argumentOf(type.className()).orElseThrow().neverNull();
        delivery = new CheckedQuery.Delivery(type, type.isSingle() ? carried : null);
        if (type.isSingle()) {
            Place value = new Place(carried, "The value of " + result, span);
            return value.as(type == Reactive.MONO ? Place.Kind.OMITTED : Place.Kind.DELIVERED);
        }
        Type flux = Reactive.fluxOf(carried);
        return new Place(new JavaType(result.name(), flux), "The result", span);
    }

    private Scope declare(List<Declaration> declarations, Scope outer) {
        Scope scope = outer;
        Set<String> functions = new HashSet<>();
        RuleBook.Chapter chapter = checker.rules.add(declarations, scope);
        for (Declaration declaration : declarations) {
            if (declaration instanceof Declaration.Let let) {
                String name = let.name().text();
                Term value = checker.check(let.value(), scope);
                if (let.type() != null) {
                    value = checker.casts.conform(
                            value, let.type(), "'" + name + "'", let.value().span());
                }
                scope = scope.with(
                        name,
                        StreamTerms.isStream(value)
                                ? namedStream(name, value, let.value().span())
                                : Bindings.named(name, value, bindings::add));
            } else if (declaration instanceof Declaration.Fun fun) {
                if (!functions.add(fun.name().text())) {
                    checker.fail(NameProblems.duplicateFunction(
                            fun.name().span(), fun.name().text()));
                }
                scope = checker.functions.declare(fun, scope);
            }
            chapter.scope = scope;
        }
        return scope;
    }

    /** It stays a stream, which each reader subscribes to. */
    private Term namedStream(String name, Term value, Span span) {
        if (Terms.bare(value) instanceof Term.Ref) {
            return value;
        }
        Term stream = Envelopes.stream(value, span);
        Variable variable = new Variable(name, stream.type());
        bindings.add(new Step.Bind(variable, stream));
        return new Term.Ref(variable);
    }
}
