package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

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
            return name(name, scope);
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
                    Terms.each(list.elements(), element -> checker.lists.rereadable(check(element, scope))),
                    list.span());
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

    private Term name(Expr.Name name, Scope scope) {
        Optional<Term> found = scope.find(name.name());
        if (found.isEmpty()) {
            return outsideScope(name, scope).orElseGet(() -> unknown(name, scope));
        }
        checker.used.addAll(Terms.freeIn(List.of(found.get())));
        Origin here = new Origin(name.span());
        return Envelopes.contentsOf(Terms.rewrite(
                found.get(), term -> term instanceof Term.Ref ref ? new Term.Ref(ref.variable(), here) : term));
    }

    /** A constant of the interface, or else a field of a group's key. */
    Optional<Term> outsideScope(Expr.Name name, Scope scope) {
        return checker.java.constant(new Word(name.name(), name.span())).or(() -> keyField(name, scope));
    }

    private static Optional<Term> keyField(Expr.Name name, Scope scope) {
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
        List<RuleBook.Entry> rules = checker.rules.entriesOf(name.name());
        if (!rules.isEmpty() && !checker.rules.isSource(name.name())) {
            return checker.fail(DatalogProblems.relationAsValue(
                    name.span(), name.name(), rules.get(0).head().terms().size()));
        }
        if (checker.world.findType(name.name()).isPresent()) {
            return checker.fail(NameProblems.typeAsValue(name.span()));
        }
        Set<String> names = scope.names();
        names.addAll(checker.world.staticFieldNames(checker.world.self()));
        return checker.fail(
                checker.isInSharedText
                        ? NameProblems.unknownSharedName(name.span(), name.name(), names)
                        : NameProblems.unknownName(name.span(), name.name(), names));
    }

    /** Every field has a name. One with an error stays in, so that the others are still checked against their places. */
    Term.RecordOf record(List<Expr.Labelled> fields, Scope scope) {
        Map<String, Term.RecordOf.Entry> entries = new LinkedHashMap<>();
        for (Expr.Labelled field : fields) {
            Word name = Objects.requireNonNull(field.name());
            Term value = checker.lists.rereadable(check(field.value(), scope));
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
        if (term.type().is(Shape.Basic.NONE)) {
            return checker.lists.literal(List.of(), span);
        }
        return asList(term).orElseGet(() -> checker.wrongType(term, span, role, "a list"));
    }

    /** Whether it is a list or a group, as opposed to a map or an object that can merely be read as a list. */
    boolean isListLike(Term term) {
        return term.type().isList()
                || (term.type().shape() instanceof Shape.Fields group && group.role() == Shape.Role.GROUP);
    }

    Optional<Term> asList(Term term) {
        Type type = term.type();
        if (isListLike(term)) {
            return type.isList() ? Optional.of(term) : FieldAccess.ofRecord(term, "items");
        }
        if (type.shape() instanceof Shape.MapOf map) {
            // A local for the entries themselves could not be typed if the map has a wildcard.
            return Optional.of(Bindings.using("map", term, held -> entries(held, map)));
        }
        return type.shape() instanceof Shape.Instance instance
                ? instance.javaClass()
                        .elements()
                        .map(container ->
                                new Term.Retype(term, new Type(container.type().shape(), type.presence())))
                : Optional.empty();
    }

    private static Term entries(Term term, Shape.MapOf map) {
        Rows rows =
                Rows.of(FieldAccess.of(term, map.javaClass().member("entrySet").orElseThrow()), "entry");
        Term entry = new Term.Retype(rows.element(), rows.element().type().with(Presence.ALWAYS));
        return rows.selecting(new Term.RecordOf(List.of(
                        new Term.RecordOf.Entry(
                                "key", FieldAccess.of(entry, new Member("key", "getKey()", map.key(), null))),
                        new Term.RecordOf.Entry(
                                "value", FieldAccess.of(entry, new Member("value", "getValue()", map.value(), null))))))
                .toList();
    }
}
