package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.TypeSyntax;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** Checks arithmetic, comparisons and casts. */
final class Operators {
    private final Checker checker;

    Operators(Checker checker) {
        this.checker = checker;
    }

    Term negate(Expr.Negate negate, Scope scope) {
        // Folded first, so that the smallest long is a literal and a negative number can still adapt.
        if (negate.operand() instanceof Expr.Literal literal && literal.value() instanceof BigInteger integer) {
            return checker.literals.constant(integer.negate(), negate.span());
        }
        if (negate.operand() instanceof Expr.Literal literal
                && literal.value() instanceof BigDecimal number
                && number.signum() != 0) {
            return checker.literals.constant(number.negate(), negate.span());
        }
        Term operand = checker.check(negate.operand(), scope);
        return operand.type().isNumber()
                ? apply(Arithmetic.NEGATE, List.of(operand), negate.span())
                : checker.wrongType(operand, negate.operand().span(), "What follows '-'", "a number");
    }

    Term binary(Expr.Binary binary, Scope scope) {
        Term left = checker.check(binary.left(), scope);
        Term right = checker.check(binary.right(), scope);
        Span span = binary.span();
        if (Checker.anyError(List.of(left, right))) {
            return Term.ERROR;
        }
        return switch (binary.operator()) {
            case PLUS -> arithmetic(Arithmetic.ADD, left, right, binary);
            case MINUS -> arithmetic(Arithmetic.SUBTRACT, left, right, binary);
            case TIMES -> arithmetic(Arithmetic.MULTIPLY, left, right, binary);
            case DIVIDE -> arithmetic(Arithmetic.DIVIDE, left, right, binary);
            case REMAINDER -> arithmetic(Arithmetic.REMAINDER, left, right, binary);
            case EQUAL -> compare(Comparison.EQUAL, left, right, span);
            case NOT_EQUAL -> Conditionals.not(compare(Comparison.EQUAL, left, right, span));
            case LESS -> compare(Comparison.LESS, left, right, span);
            case LESS_OR_EQUAL -> compare(Comparison.LESS_OR_EQUAL, left, right, span);
            case GREATER -> compare(Comparison.GREATER, left, right, span);
            case GREATER_OR_EQUAL -> compare(Comparison.GREATER_OR_EQUAL, left, right, span);
            case DEFAULT -> checker.conditionals.withDefault(left, right, span);
            default -> checker.notSupported(span, "'" + binary.operator().spelling() + "'");
        };
    }

    private Term arithmetic(Arithmetic operator, Term left, Term right, Expr.Binary written) {
        Problem unsuited = TypeProblems.operands(
                written.span(),
                written.operator().spelling(),
                left.type().toString(),
                right.type().toString());
        Coercions.Unified operands = checker.coercions.unify(List.of(left, right), written.span(), (a, b) -> unsuited);
        if (operands.failed()) {
            return Term.ERROR;
        }
        boolean joinsStrings = operator == Arithmetic.ADD && operands.type().is(Shape.Basic.STRING);
        return operands.type().isNumber() || joinsStrings
                ? apply(operator, operands.terms(), written.span())
                : checker.fail(unsuited);
    }

    private static Term apply(Arithmetic operator, List<Term> operands, Span span) {
        List<Shape> shapes = Terms.each(operands, operand -> operand.type().shape());
        return Term.Apply.of(operator, operands, operator.result(shapes), new Origin(span));
    }

    Term compare(Comparison comparison, Term left, Term right, Span span) {
        if (comparison == Comparison.EQUAL
                && (left.type().is(Shape.Basic.NONE) || right.type().is(Shape.Basic.NONE))) {
            return new Term.Not(isPresent(left.type().is(Shape.Basic.NONE) ? right : left));
        }
        Coercions.Unified sides =
                checker.coercions.unify(List.of(left, right), span, (a, b) -> TypeProblems.neverEqual(span, a, b));
        if (sides.failed()
                || !(comparison.isEquality() ? hasEquality(sides.type(), span) : hasOrder(sides.type(), span))) {
            return Term.ERROR;
        }
        return new Term.Compare(comparison, sides.get(0), sides.get(1), sides.type());
    }

    Term isPresent(Term value) {
        if (Terms.bare(value) instanceof Term.Ref ref) {
            checker.testedForNone.add(ref.variable());
        }
        return new Term.IsPresent(value);
    }

    /** Reports it if values of the type cannot be ordered. */
    boolean hasOrder(Type type, Span span) {
        boolean hasOrder = Comparison.hasOrder(type.shape());
        if (!hasOrder) {
            checker.fail(TypeProblems.noOrder(span, type.shape().toString()));
        }
        return hasOrder && hasEquality(type, span);
    }

    /** Reports it if values of the type cannot be compared. */
    boolean hasEquality(Type type, Span span) {
        boolean isFlat = Leaf.isFlat(type.shape());
        if (!isFlat) {
            checker.notSupported(span, "Comparing lists, or records that hold lists or themselves,");
        }
        return isFlat;
    }

    Term cast(Term value, TypeSyntax written, Span span) {
        Type from = value.type();
        Type to = Map.of("int", Type.LONG, "float", Type.FLOAT, "decimal", Type.DECIMAL)
                .get(written.name());
        if (to == null) {
            return checker.notSupported(written.span(), "'as " + written.name() + "'");
        }
        if (!from.isNumber()) {
            return from.isError() ? value : checker.fail(TypeProblems.cannotCast(span, from.toString(), to.toString()));
        }
        return toNumber(checker.literals.adapt(value, to, span), to, span);
    }

    /** The result is never a bare quotient or literal: the user has said what it is. */
    static Term toNumber(Term value, Type to, Span span) {
        Type from = value.type();
        if ((from.isInt() && to.isInt()) || (from.isFloat() && to.isFloat()) || from.shape() == to.shape()) {
            return new Term.Retype(value, from);
        }
        Conversion conversion;
        if (to.isInt()) {
            conversion = from.isFloat() ? Conversion.FLOAT_TO_INT : Conversion.DECIMAL_TO_INT;
        } else if (to.isFloat()) {
            conversion = from.isInt() ? Conversion.INT_TO_FLOAT : Conversion.DECIMAL_TO_FLOAT;
        } else {
            conversion = from.isInt() ? Conversion.INT_TO_DECIMAL : Conversion.FLOAT_TO_DECIMAL;
        }
        return Coercions.apply(conversion, value, span);
    }
}
