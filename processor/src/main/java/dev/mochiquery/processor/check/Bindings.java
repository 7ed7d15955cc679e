package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Gives values names, so that they are computed once however often they are used. */
final class Bindings {
    private Bindings() {}

    /**
     * The term to use for a {@code let}. A literal stands for itself, so that it can still adapt where it is used; any
     * other value gets a variable, whose binding goes to {@code bindings}.
     */
    static Term named(String name, Term value, Consumer<Step.Bind> bindings) {
        if (Literals.isLiteral(value) || (value.type().isOneShot() && Terms.bare(value) instanceof Term.Ref)) {
            return value;
        }
        // A stream cannot be read twice. If it is read only once, the planner does not build this list either.
        Term held = Lists.rereadable(value);
        Variable variable = Variable.holding(name, held);
        bindings.accept(new Step.Bind(variable, held));
        return new Term.Ref(variable);
    }

    /** As {@link #named}, for a name of the compiler's own, which is not worth having for a mere field. */
    static Term repeatable(String name, Term value, Consumer<Step.Bind> bindings) {
        if (value instanceof Term.RecordOf record) {
            return new Term.RecordOf(
                    Terms.each(
                            record.entries(), entry -> entry.with(repeatable(entry.name(), entry.value(), bindings))),
                    record.role());
        }
        return Terms.isPath(value) ? value : named(name, value, bindings);
    }

    /** As {@link #repeatable}, but a plain choice is repeated, so that its literals can still adapt to the result. */
    static Term adaptable(String name, Term value, Consumer<Step.Bind> bindings) {
        if (value instanceof Term.RecordOf record) {
            return new Term.RecordOf(
                    Terms.each(record.entries(), entry -> entry.with(adaptable(entry.name(), entry.value(), bindings))),
                    record.role());
        }
        boolean isPlainChoice = value instanceof Term.If
                && !Terms.any(
                        value, node -> node.runsUserCode() || !node.binds().isEmpty());
        return isPlainChoice ? value : repeatable(name, value, bindings);
    }

    /** A term that uses a value more than once. */
    static Term using(String name, Term value, UnaryOperator<Term> body) {
        List<Step.Bind> bindings = new ArrayList<>();
        Term result = body.apply(repeatable(name, value, bindings::add));
        return around(bindings, result);
    }

    static Term around(List<Step.Bind> bindings, Term body) {
        Term result = body;
        for (int i = bindings.size() - 1; i >= 0 && !body.type().isError(); i--) {
            result = new Term.Let(bindings.get(i).variable(), bindings.get(i).value(), false, result);
        }
        return result;
    }

    /** The body where the value is present, and none where it is not. */
    static Term unlessNone(Term value, UnaryOperator<Term> body) {
        return using(Terms.hint(value, "value"), value, held -> {
            if (!held.type().canBeNone()) {
                return body.apply(held);
            }
            Term result = body.apply(new Term.Retype(held, held.type().with(Presence.ALWAYS)));
            Type type = result.type().orNoneIf(held.type().presence());
            return type.isError()
                    ? result
                    : new Term.If(new Term.IsPresent(held), result, Term.Constant.none(type), type);
        });
    }
}
