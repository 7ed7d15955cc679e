package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Checks an expression, by handing it to the part of the checker that knows its kind. */
final class Expressions {
    /** Each call of a fun is checked anew, and funs that each call the last one twice make an exponential number. */
    private static final int MAX_CHECKED = 200_000;

    /** Likewise, records that each hold the last one twice have an exponential number of fields. */
    private static final int MAX_NESTED_FIELDS = 10_000;

    private final Checker checker;
    private int checked;

    Expressions(Checker checker) {
        this.checker = checker;
    }

    Term check(Expr expr, Scope scope) {
        if (++checked > MAX_CHECKED) {
            throw new Abort(SyntaxProblems.tooLarge(expr.span()));
        }
        Term term = dispatch(expr, scope);
        Optional<String> hidden = term.type().hiddenPart();
        return hidden.isPresent()
                ? checker.fail(SetupProblems.inaccessibleType(expr.span(), hidden.get()))
                : scope.narrowed(term);
    }

    private Term dispatch(Expr expr, Scope scope) {
        if (expr instanceof Expr.Literal literal) {
            return checker.literals.constant(literal.value(), literal.span());
        } else if (expr instanceof Expr.None) {
            return Term.NONE;
        } else if (expr instanceof Expr.Name name) {
            return checker.names.read(name, scope);
        } else if (expr instanceof Expr.Field field) {
            return field(field, scope);
        } else if (expr instanceof Expr.Call call) {
            return checker.calls.call(new Invocation(checker, call.function(), call.arguments(), call.span(), scope));
        } else if (expr instanceof Expr.MethodCall call) {
            return checker.calls.methodCall(call, scope);
        } else if (expr instanceof Expr.Index index) {
            return checker.indexing.index(index, scope);
        } else if (expr instanceof Expr.Slice slice) {
            return checker.indexing.slice(slice, scope);
        } else if (expr instanceof Expr.Negate negate) {
            return checker.operators.negate(negate, scope);
        } else if (expr instanceof Expr.Binary binary) {
            return checker.operators.binary(binary, scope);
        } else if (expr instanceof Expr.Cast cast) {
            return checker.casts.cast(check(cast.value(), scope), cast.type(), cast.span());
        } else if (expr instanceof Expr.Not not) {
            return new Term.Not(checker.conditionals.condition(not.operand(), scope));
        } else if (expr instanceof Expr.Logical logical) {
            return checker.conditionals.logical(logical, scope);
        } else if (expr instanceof Expr.If conditional) {
            return checker.conditionals.conditional(conditional, scope);
        } else if (expr instanceof Expr.Match match) {
            return checker.conditionals.match(match, scope);
        } else if (expr instanceof Expr.ListOf list) {
            return checker.lists.literal(
                    Terms.each(list.elements(), element -> Lists.rereadable(check(element, scope))), list.span());
        } else if (expr instanceof Expr.RecordOf record) {
            Term literal = record(record.fields(), scope);
            if (nestedFields(literal.type().shape()) > MAX_NESTED_FIELDS) {
                throw new Abort(SyntaxProblems.tooLarge(record.span()));
            }
            return record.type() == null
                    ? literal
                    : checker.casts.conform(literal, record.type(), "This record", record.span());
        } else if (expr instanceof Expr.Query query) {
            return new Clauses(checker, scope).query(query);
        } else if (expr instanceof Expr.Over over) {
            return Analytics.check(checker, over, scope);
        } else if (expr instanceof Expr.Lambda) {
            return checker.fail(QueryProblems.misplacedLambda(expr.span()));
        } else if (expr instanceof Expr.Invalid) {
            return Term.ERROR;
        }
        return expr instanceof Expr.Load load
                ? checker.files.load(load, scope)
                : checker.files.save((Expr.Save) expr, scope, true);
    }

    private static int nestedFields(Shape shape) {
        int count = 0;
        if (shape instanceof Shape.Fields record) {
            for (int i = 0; i < record.fields().size() && count <= MAX_NESTED_FIELDS; i++) {
                count += 1 + nestedFields(record.fields().get(i).type().shape());
            }
        }
        return shape instanceof Shape.ListOf list ? nestedFields(list.element().shape()) : count;
    }

    private Term field(Expr.Field field, Scope scope) {
        Optional<JavaClass> type = checker.java.typeNamed(field.target(), scope);
        return type.isPresent()
                ? checker.java.staticField(type.get(), field.name())
                : checker.fields.read(check(field.target(), scope), field.name());
    }

    /** Every field has a name. One with an error stays in, so that the others are still checked against their places. */
    Term.RecordOf record(List<Expr.Labelled> fields, Scope scope) {
        Map<String, Term.RecordOf.Entry> entries = new LinkedHashMap<>();
        for (Expr.Labelled field : fields) {
            Word name = Objects.requireNonNull(field.name());
            Term value = Lists.rereadable(check(field.value(), scope));
            Origin origin = new Origin(field.value().span());
            if (entries.putIfAbsent(
                            name.text(), new Term.RecordOf.Entry(name.text(), value, new Origin(name.span()), origin))
                    != null) {
                checker.fail(NameProblems.duplicateField(name.span(), name.text()));
            }
        }
        return new Term.RecordOf(List.copyOf(entries.values()));
    }
}
