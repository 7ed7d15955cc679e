package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the value that a bare name stands for, or says what may have been meant. */
final class NameLookup {
    private final Checker checker;

    NameLookup(Checker checker) {
        this.checker = checker;
    }

    Term read(Expr.Name name, Scope scope) {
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
        return checker.java.constant(name.word()).or(() -> keyField(name, scope));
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
                boolean isGrouped =
                        !scope.queries().isEmpty() && scope.queries().get(0).grouping != null;
                return checker.fail(
                        isGrouped
                                ? NameProblems.labelAfterGrouping(name.span(), name.name(), variable)
                                : NameProblems.bareField(name.span(), name.name(), variable));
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
        for (String type : checker.world.typeNames()) {
            if (checker.world
                    .findType(type)
                    .filter(found -> found.constants().contains(name.name()))
                    .isPresent()) {
                return checker.fail(NameProblems.bareField(name.span(), name.name(), type));
            }
        }
        Set<String> names = scope.names();
        names.addAll(checker.world.staticFieldNames(checker.world.self()));
        return checker.fail(
                checker.isInSharedText
                        ? NameProblems.unknownSharedName(name.span(), name.name(), names)
                        : NameProblems.unknownName(name.span(), name.name(), names));
    }
}
