package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks arithmetic and comparisons. */
final class Operators {
    private static final Set<Operator> COMPARISONS = EnumSet.range(Operator.LESS, Operator.NOT_EQUAL);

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
        return areTuples(binary)
                ? combine(binary, tuple(binary.left(), scope), tuple(binary.right(), scope))
                : new OperatorChain(checker, scope).check(binary);
    }

    static boolean areTuples(Expr.Binary binary) {
        return COMPARISONS.contains(binary.operator())
                && binary.left() instanceof Expr.ListOf first
                && binary.right() instanceof Expr.ListOf second
                && first.elements().size() == second.elements().size();
    }

    /** The operator, on operands that have been checked. */
    Term combine(Expr.Binary binary, Term left, Term right) {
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
            case IN -> checker.membership.test(left, right, binary.right().span(), span);
            case NOT_IN ->
                Conditionals.not(
                        checker.membership.test(left, right, binary.right().span(), span));
            case LIKE -> checker.text.like(left, right, binary);
            case NOT_LIKE -> Conditionals.not(checker.text.like(left, right, binary));
            default -> checker.sets.combine(left, right, binary);
        };
    }

    /** Two list literals compare position by position, as records do. So each position may have a type of its own. */
    private Term tuple(Expr list, Scope scope) {
        List<Term.RecordOf.Entry> entries = new ArrayList<>();
        ((Expr.ListOf) list)
                .elements()
                .forEach(element -> entries.add(
                        new Term.RecordOf.Entry("part" + (entries.size() + 1), checker.check(element, scope))));
        return new Term.RecordOf(entries);
    }

    private Term arithmetic(Arithmetic operator, Term left, Term right, Expr.Binary written) {
        Supplier<Problem> unsuited = () -> TypeProblems.operands(
                written.span(),
                written.operator().spelling(),
                left.type().toString(),
                right.type().toString());
        String symbol = written.operator().spelling();
        if (operator == Arithmetic.ADD && Lists.isListLike(left) && Lists.isListLike(right)) {
            return checker.concatenation.of(List.of(left, right), written.span());
        }
        if (left.type().shape() instanceof Shape.Instance || right.type().shape() instanceof Shape.Instance) {
            // Only a sum can be written either way round.
            boolean swaps = operator == Arithmetic.ADD
                    && left.type().is(Duration.class)
                    && right.type().shape() instanceof Shape.Instance;
            return checker.scalars
                    .resolve(symbol, swaps ? List.of(right, left) : List.of(left, right), written.span())
                    .orElseGet(() -> checker.fail(unsuited.get()));
        }
        Coercions.Unified operands =
                checker.coercions.unify(List.of(left, right), written.span(), (a, b) -> unsuited.get());
        if (operands.failed()) {
            return Term.ERROR;
        }
        // A whole part may well be added to a fraction that is computed apart from it.
        boolean scales = operator == Arithmetic.MULTIPLY
                || operator == Arithmetic.DIVIDE
                || left instanceof Term.Constant
                || right instanceof Term.Constant;
        if (scales && operands.type().isNumber() && !operands.type().isInt()) {
            Stream.of(left, right).forEach(this::warnOfQuotients);
        }
        boolean joinsStrings = operator == Arithmetic.ADD && operands.type().is(Shape.Basic.STRING);
        return operands.type().isNumber() || joinsStrings
                ? apply(operator, operands.terms(), written.span())
                : checker.fail(unsuited.get());
    }

    /**
     * For an operand that is about to be widened. A quotient is taken to be meant if it is exact, has more arithmetic in
     * front of its division, or is multiplied or divided again as an int: those are the ways of rounding on purpose.
     */
    private void warnOfQuotients(Term operand) {
        if (!(operand.type().isInt() && operand instanceof Term.Apply apply)) {
            return;
        }
        if (apply.operation() == Arithmetic.ADD || apply.operation() == Arithmetic.SUBTRACT) {
            apply.arguments().forEach(this::warnOfQuotients);
        } else if (apply.operation() == Arithmetic.DIVIDE
                && Terms.isPath(apply.arguments().get(0))
                && !isExact(apply)) {
            checker.warn(TypeProblems.truncatedQuotient(
                    Objects.requireNonNull(apply.origin().span())));
        }
    }

    private static boolean isExact(Term.Apply quotient) {
        return quotient.arguments().get(0) instanceof Term.Constant a
                && a.value() instanceof Long dividend
                && quotient.arguments().get(1) instanceof Term.Constant b
                && b.value() instanceof Long divisor
                && (divisor == 0 || dividend % divisor == 0);
    }

    private static Term apply(Arithmetic operator, List<Term> operands, Span span) {
        List<Shape> shapes = Terms.each(operands, operand -> operand.type().shape());
        return Term.Apply.of(operator, operands, operator.result(shapes), new Origin(span));
    }

    /** A column that holds only none, as a value of the other type. It still reads its row, so a join sees a key. */
    private static Term asKey(Term side, Type other) {
        if (!side.type().is(Shape.Basic.NONE)) {
            return side;
        }
        Term none = Term.Constant.none(other.is(Shape.Basic.NONE) ? Type.BOOL : other);
        return new Term.If(new Term.IsPresent(side), none, none, none.type());
    }

    Term compare(Comparison comparison, Term left, Term right, Span span) {
        if (comparison == Comparison.EQUAL
                && (left.type().is(Shape.Basic.NONE) || right.type().is(Shape.Basic.NONE))) {
            boolean mayBeJoinKey = Stream.of(left, right)
                    .noneMatch(
                            side -> side instanceof Term.Constant || side.type().isError());
            return mayBeJoinKey
                    ? compare(comparison, asKey(left, right.type()), asKey(right, left.type()), span)
                    : new Term.Not(isPresent(left.type().is(Shape.Basic.NONE) ? right : left));
        }
        Coercions.Unified sides = comparable(comparison, left, right, span);
        if (sides.failed() || (!comparison.isEquality() && !hasOrder(sides.type(), span))) {
            return Term.ERROR;
        }
        return new Term.Compare(comparison, sides.get(0), sides.get(1), sides.type());
    }

    private Coercions.Unified comparable(Comparison comparison, Term left, Term right, Span span) {
        boolean mayBeEqual = checker.world.classOf(left.type()).overlaps(checker.world.classOf(right.type()));
        boolean areObjects =
                left.type().shape() instanceof Shape.Instance && right.type().shape() instanceof Shape.Instance;
        if (comparison.isEquality()
                && mayBeEqual
                && areObjects
                && checker.coercions.common(left.type(), right.type()).isEmpty()) {
            return new Coercions.Unified(
                    List.of(left, right), checker.world.library(Object.class).type());
        }
        return checker.coercions.unify(
                List.of(left, right),
                span,
                (a, b) -> comparison.isEquality() && !mayBeEqual
                        ? TypeProblems.neverEqual(span, a, b)
                        : TypeProblems.cannotCompare(span, a, b));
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
        return hasOrder;
    }
}
