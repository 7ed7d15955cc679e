package dev.mochiquery.processor.check;

import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Declaration.Binding;
import dev.mochiquery.processor.syntax.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides whether a record or list literal in a binding makes a value or takes one apart. Either may stand on either side,
 * so a binding is turned round if only its left side has a value.
 */
final class BindingSides {
    private final Predicate<Expr.Name> isDeclared;
    private final Set<String> known = new HashSet<>();

    private BindingSides(Predicate<Expr.Name> isDeclared) {
        this.isDeclared = isDeclared;
    }

    /** The same goals in the same order. {@code isDeclared} tells the names that have values outside the rule. */
    static List<Declaration.Goal> withValuesOnTheRight(List<Declaration.Goal> body, Predicate<Expr.Name> isDeclared) {
        return new BindingSides(isDeclared).turn(new ArrayList<>(body));
    }

    private List<Declaration.Goal> turn(List<Declaration.Goal> body) {
        List<Binding> waiting = new ArrayList<>();
        for (Declaration.Goal goal : body) {
            if (goal instanceof Declaration.Atom atom) {
                atom.terms().forEach(term -> learn(term.value()));
            } else if (goal instanceof Binding binding) {
                waiting.add(binding);
            }
        }
        while (true) {
            Optional<Binding> ready = waiting.stream()
                    .filter(binding -> hasValue(binding.value()))
                    .findFirst();
            Binding next = ready.or(() -> waiting.stream().filter(this::canTurn).findFirst())
                    .orElse(null);
            if (next == null) {
                return body;
            }
            waiting.remove(next);
            learn(next.target());
            if (ready.isEmpty()) {
                learn(next.value());
                body.set(body.indexOf(next), new Binding(next.value(), next.target()));
            }
        }
    }

    private boolean canTurn(Binding binding) {
        return (Patterns.isPattern(binding.target()) || Patterns.isPattern(binding.value()))
                && hasValue(binding.target());
    }

    private void learn(Expr term) {
        Patterns.namesIn(term).forEach(name -> known.add(name.name()));
    }

    private boolean hasValue(Expr term) {
        return Patterns.namesIn(term).stream()
                .allMatch(
                        name -> !RuleReader.isWildcard(name) && (known.contains(name.name()) || isDeclared.test(name)));
    }
}
