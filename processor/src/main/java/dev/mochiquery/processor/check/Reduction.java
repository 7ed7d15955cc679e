package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;

/** Checks {@code reduce}. */
final class Reduction {
    private static final int MAX_WIDENINGS = 4;

    private final Checker checker;

    Reduction(Checker checker) {
        this.checker = checker;
    }

    /** The total's type must hold both the start and whatever is made from it, so it is widened until it does. */
    Term check(Invocation call) {
        Rows rows = call.rows(2);
        Term start = call.value(1);
        Type type = widest(start.type());
        if (rows.element().type().is(Shape.Basic.DECIMAL) && start.type().isFloat()) {
            type = checker.literals.adapt(start, Type.DECIMAL, call.spanOf(1)).type();
        }
        for (int round = 0; round < MAX_WIDENINGS; round++) {
            Term total = new Term.Ref(new Variable("total", type));
            Optional<Type> wider = checker.coercions
                    .common(
                            type,
                            checker.attempt(() -> call.apply(2, total, rows.element()))
                                    .type())
                    .map(Reduction::widest)
                    .filter(found -> !found.isError());
            if (wider.isEmpty() || wider.get().equals(type)) {
                break;
            }
            type = wider.get();
        }
        Variable total = new Variable("total", type);
        Term next = call.apply(2, new Term.Ref(total), rows.element());
        if (Checker.anyError(List.of(start, next, rows.element()))) {
            return Term.ERROR;
        }
        if (!checker.coercions.common(type, next.type()).map(Reduction::widest).equals(Optional.of(type))) {
            return checker.fail(TypeProblems.noCommonType(
                    call.spanOf(2),
                    "The start and each next total",
                    type.toString(),
                    next.type().toString()));
        }
        Term first =
                checker.coercions.convert(checker.literals.adapt(start, type, call.spanOf(1)), type, call.spanOf(1));
        return new Query.Reduce(rows.steps(), total, first, checker.coercions.convert(next, type, call.spanOf(2)));
    }

    private static Type widest(Type type) {
        Shape shape = type.shape();
        if (shape instanceof Shape.Fields record) {
            shape = record.withTypes(field -> widest(field.type()));
        } else if (type.isList()) {
            shape = Type.listOf(widest(type.element())).shape();
        }
        return new Type(type.isInt() ? Shape.Int.LONG : type.isFloat() ? Shape.Real.DOUBLE : shape, type.presence());
    }
}
