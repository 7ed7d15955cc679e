package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Checks an expression, by handing it to the part of the checker that knows its kind. */
final class Expressions {
    private final Checker checker;

    Expressions(Checker checker) {
        this.checker = checker;
    }

    Term check(Expr expr, Scope scope) {
        return scope.narrowed(dispatch(expr, scope));
    }

    private Term dispatch(Expr expr, Scope scope) {
        if (expr instanceof Expr.Literal literal) {
            return checker.literals.constant(literal.value(), literal.span());
        } else if (expr instanceof Expr.None) {
            return Term.NONE;
        } else if (expr instanceof Expr.Name name) {
            return name(name, scope);
        } else if (expr instanceof Expr.Field field) {
            return checker.fields.read(check(field.target(), scope), field.name());
        } else if (expr instanceof Expr.Call call) {
            return checker.calls.call(call, scope);
        } else if (expr instanceof Expr.Negate negate) {
            return checker.operators.negate(negate, scope);
        } else if (expr instanceof Expr.Binary binary) {
            return checker.operators.binary(binary, scope);
        } else if (expr instanceof Expr.Cast cast) {
            return checker.operators.cast(check(cast.value(), scope), cast.type(), cast.span());
        } else if (expr instanceof Expr.Not not) {
            return new Term.Not(checker.conditionals.condition(not.operand(), scope));
        } else if (expr instanceof Expr.Logical logical) {
            return checker.conditionals.logical(logical, scope);
        } else if (expr instanceof Expr.If conditional) {
            return checker.conditionals.conditional(conditional, scope);
        } else if (expr instanceof Expr.RecordOf record && record.type() == null) {
            return record(record.fields(), scope);
        } else if (expr instanceof Expr.Query query) {
            return new Clauses(checker, scope).query(query);
        } else if (expr instanceof Expr.Lambda) {
            return checker.fail(QueryProblems.misplacedLambda(expr.span()));
        } else if (expr instanceof Expr.Invalid) {
            return Term.ERROR;
        }
        return checker.notSupported(expr.span(), "'" + expr.span().excerpt() + "'");
    }

    private Term name(Expr.Name name, Scope scope) {
        Optional<Term> found = scope.find(name.name());
        if (found.isEmpty()) {
            return keyField(name, scope).orElseGet(() -> unknown(name, scope));
        }
        if (Terms.bare(found.get()) instanceof Term.Ref ref) {
            checker.used.add(ref.variable());
        }
        Origin here = new Origin(name.span());
        return Terms.rewrite(
                found.get(), term -> term instanceof Term.Ref ref ? new Term.Ref(ref.variable(), here) : term);
    }

    private Optional<Term> keyField(Expr.Name name, Scope scope) {
        for (QueryState query : scope.queries()) {
            Grouping grouping = query.grouping;
            if (grouping == null) {
                continue;
            }
            Term key = grouping.key();
            if (key instanceof Term.Ref ref && ref.variable().name().equals(name.name())) {
                return Optional.of(key);
            }
            Optional<Term> field =
                    key.type().isError() ? Optional.of(Term.ERROR) : FieldAccess.ofRecord(key, name.name());
            if (field.isPresent()) {
                return field;
            }
        }
        return Optional.empty();
    }

    private Term unknown(Expr.Name name, Scope scope) {
        for (String variable : scope.names()) {
            if (scope.find(variable)
                    .flatMap(value -> FieldAccess.ofRecord(value, name.name()))
                    .isPresent()) {
                return checker.fail(NameProblems.bareField(name.span(), name.name(), variable));
            }
        }
        return checker.fail(NameProblems.unknownName(name.span(), name.name(), scope.names()));
    }

    /** Every field has a name. One with an error stays in, so that the others are still checked against their places. */
    Term.RecordOf record(List<Expr.Labelled> fields, Scope scope) {
        Map<String, Term.RecordOf.Entry> entries = new LinkedHashMap<>();
        for (Expr.Labelled field : fields) {
            Word name = Objects.requireNonNull(field.name());
            Term value = check(field.value(), scope);
            Origin origin = new Origin(field.value().span());
            if (entries.putIfAbsent(
                            name.text(), new Term.RecordOf.Entry(name.text(), value, new Origin(name.span()), origin))
                    != null) {
                checker.fail(NameProblems.duplicateField(name.span(), name.text()));
            }
        }
        return new Term.RecordOf(List.copyOf(entries.values()));
    }

    /** The term as a list to read rows from, or an error. */
    Term source(Term term, Span span, String role) {
        return asList(term).orElseGet(() -> checker.wrongType(term, span, role, "a list"));
    }

    Optional<Term> asList(Term term) {
        if (term.type().shape() instanceof Shape.Fields group && group.role() == Shape.Role.GROUP) {
            return FieldAccess.ofRecord(term, "items");
        }
        return Optional.of(term).filter(list -> list.type().isList());
    }
}
