package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Builtin;
import dev.mochiquery.processor.builtin.Parameter;
import dev.mochiquery.processor.builtin.TimeFunctions;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the signature of a function on single values. */
final class ScalarFunctions {
    private final Checker checker;

    ScalarFunctions(Checker checker) {
        this.checker = checker;
    }

    /** Nothing if no signature takes the arguments. */
    Optional<Term> resolve(String name, List<Term> arguments, Span span) {
        if (Checker.anyError(arguments)) {
            return Optional.of(Term.ERROR);
        }
        List<Builtin> candidates = Builtin.named(name).stream()
                .filter(each -> each.parameters().size() == arguments.size())
                .toList();
        // A string is read as a date or the like only where no signature takes it as it is.
        return Stream.of(false, true)
                .flatMap(adapting -> candidates.stream().filter(builtin -> takes(builtin, arguments, adapting)))
                .findFirst()
                .map(builtin -> apply(builtin, arguments, span));
    }

    private static boolean takes(Builtin builtin, List<Term> arguments, boolean adapting) {
        return IntStream.range(0, arguments.size()).allMatch(i -> {
            Parameter parameter = builtin.parameters().get(i);
            Term argument = arguments.get(i);
            return parameter.accepts().test(argument.type())
                    || argument.type().is(Shape.Basic.NONE)
                    || (adapting
                            && parameter.className() != null
                            && argument instanceof Term.Constant
                            && argument.type().is(Shape.Basic.STRING));
        });
    }

    private Term apply(Builtin builtin, List<Term> given, Span span) {
        List<Term> arguments = new ArrayList<>();
        for (Parameter parameter : builtin.parameters()) {
            arguments.add(converted(given.get(arguments.size()), parameter, span));
        }
        if (Checker.anyError(arguments)) {
            return Term.ERROR;
        }
        if (builtin.isOperator()
                && arguments.get(0).type().is(LocalDate.class)
                && arguments.get(1) instanceof Term.Constant constant
                && constant.value() instanceof Duration duration
                && !duration.equals(Duration.ofDays(duration.toDays()))) {
            return checker.fail(
                    TypeProblems.badValue(constant.origin().orElse(span), "What a date moves by", "whole days"));
        }
        if (arguments.stream().anyMatch(argument -> argument.type().is(Shape.Basic.NONE))) {
            return Term.NONE;
        }
        Shape result = builtin.result()
                .of(
                        Terms.each(arguments, argument -> argument.type().shape()),
                        type -> checker.world.library(type).shape());
        return Term.Apply.of(builtin, arguments, result, new Origin(span));
    }

    private Term converted(Term argument, Parameter parameter, Span span) {
        if (parameter.equals(Parameter.FLOAT) && argument.type().isInt()) {
            return checker.coercions.convert(argument, Type.FLOAT, span);
        }
        String className = parameter.className();
        if (className == null
                || !(argument instanceof Term.Constant constant
                        && constant.value() instanceof String text
                        && constant.type().is(Shape.Basic.STRING))) {
            return argument;
        }
        Type type = checker.world
                .findType(className)
                .map(found -> checker.world.typeOf(found).type())
                .orElse(Type.ERROR);
        if (!parameter.equals(TimeFunctions.UNIT)) {
            return checker.literals.adapt(argument, type, span);
        }
        return TimeFunctions.UNITS.contains(text)
                ? new Term.Constant(text.toUpperCase(Locale.ROOT), type.with(Presence.ALWAYS))
                : checker.fail(TypeProblems.unknownConstant(
                        constant.origin().orElse(span), "The unit of trunc", text, TimeFunctions.UNITS));
    }
}
