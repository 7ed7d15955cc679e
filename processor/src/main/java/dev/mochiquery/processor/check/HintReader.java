package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.Hints;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import java.util.List;
import java.util.Optional;

/** Checks a parameter's hints. */
final class HintReader {
    private final Checker checker;

    HintReader(Checker checker) {
        this.checker = checker;
    }

    Optional<Hints> read(QueryMethod.Parameter parameter) {
        if (parameter.isBounded() && !parameter.type().type().isHeldIn(Container.Kind.PUBLISHER)) {
            checker.fail(StreamProblems.boundedList(parameter.name()));
            return Optional.empty();
        }
        if (parameter.sortedBy().isEmpty()
                && parameter.unique() == null
                && parameter.rows() < 0
                && !parameter.isBounded()) {
            return Optional.empty();
        }
        Optional<Term> list = Lists.asList(
                new Term.Ref(new Variable(parameter.name(), parameter.type().type())));
        if (list.isEmpty()) {
            checker.fail(SetupProblems.hintOnScalar(parameter.name()));
            return Optional.empty();
        }
        Variable element = new Variable("element", list.get().type().element());
        String unique = parameter.unique();
        return Optional.of(new Hints(
                element,
                Terms.each(parameter.sortedBy(), path -> key(element, path, parameter.name())),
                unique == null ? null : key(element, unique, parameter.name()),
                parameter.rows(),
                parameter.isBounded()));
    }

    private Term key(Variable element, String path, String parameter) {
        Term key = new Term.Ref(element);
        for (String name : path.isEmpty() ? List.<String>of() : List.of(path.split("\\.", -1))) {
            Optional<Term> field = FieldAccess.find(key, name);
            if (field.isEmpty()) {
                return checker.fail(NameProblems.unknownHintField(
                        parameter, key.type().shape().toString(), name, FieldAccess.namesOf(key.type())));
            }
            key = field.get();
        }
        return key;
    }
}
