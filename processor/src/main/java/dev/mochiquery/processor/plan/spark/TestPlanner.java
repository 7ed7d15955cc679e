package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a comparison or a logical operator into a column, which may be null for false. */
final class TestPlanner {
    private final Job job;
    private final ColumnPlanner columns;

    TestPlanner(Job job, ColumnPlanner columns) {
        this.job = job;
        this.columns = columns;
    }

    /** Empty if only Java can tell. */
    Optional<Col> plan(Term.Test test) {
        if (test instanceof Term.Logical logical && isOneOfConstants(logical)) {
            Col sought = columns.value(logical.operands().get(0).children().get(0));
            List<Term> constants = Terms.each(
                    logical.operands(),
                    part -> columns.value(part.children().get(1)).code());
            return Optional.of(sought.with(on(sought.code(), "isin", constants)));
        } else if (test instanceof Term.Logical logical) {
            List<Col> parts = Terms.each(logical.operands(), columns::condition);
            // After null, Spark's "and" would go on to a part that false guards.
            boolean guards = logical.all() && parts.stream().anyMatch(Col::canFail);
            List<Col> tests = guards ? Terms.each(parts, Col::twoValued) : parts;
            List<Term> codes = Terms.each(tests, Col::code);
            return Optional.of(Col.from(logical.all() ? SparkCall.all(codes) : SparkCall.any(codes), tests));
        } else if (test instanceof Term.Not not) {
            return Optional.of(negated(Terms.bare(not.operand())));
        } else if (test instanceof Term.IsPresent present) {
            return columns.presenceOf(present.operand())
                    .or(() -> Optional.of(present.operand())
                            .filter(value -> Encodable.allows(value.type()))
                            .map(columns::value))
                    .map(value -> value.with(on(value.code(), "isNotNull")).nullable(false));
        }
        if (test instanceof Membership membership) {
            Col sought = columns.value(membership.sought());
            return Optional.of(sought.with(runtime("isIn", sought.code(), membership.candidates())));
        }
        Term.Compare compare = (Term.Compare) test;
        return compare.comparison().isEquality() ? equal(compare, false) : ordered(compare);
    }

    /** This is what {@code x in [1, 2]} has become. Spark can look the value up, and computes it only once. */
    private static boolean isOneOfConstants(Term.Logical logical) {
        return !logical.all()
                && logical.operands().stream()
                        .allMatch(part -> part instanceof Term.Compare compare
                                && compare.comparison() == Comparison.EQUAL
                                && (compare.operands().isInt()
                                        || compare.operands().is(Shape.Basic.STRING))
                                && compare.right() instanceof Term.Constant constant
                                && constant.value() != null
                                && Terms.bare(compare.left())
                                        .equals(Terms.bare(logical.operands()
                                                .get(0)
                                                .children()
                                                .get(0))));
    }

    private Col negated(Term operand) {
        Col test = (operand instanceof Term.Compare compare
                                && compare.comparison() == Comparison.EQUAL
                                && operand.children().stream().noneMatch(ColumnPlanner::mayBeInexact)
                        ? equal(compare, true)
                        : Optional.<Col>empty())
                .orElseGet(() -> columns.value(operand))
                .twoValued();
        return test.with(function("not", test.code()));
    }

    /** Spark joins and prunes better by its plain equality, which will do unless null must be told from false. */
    private Optional<Col> equal(Term.Compare compare, boolean isTwoValued) {
        if (!Encodable.hasSameEquality(compare.operands())
                || !compare.children().stream().allMatch(side -> Encodable.allows(side.type()))) {
            return Optional.empty();
        }
        if (compare.children().stream().anyMatch(this::isComputedTime) && !JoinPlanner.isKey(job, compare)) {
            return Optional.empty();
        } else if (compare.comparison() == Comparison.EQUAL && mayBeFiner(compare.right())) {
            return Optional.of(isEqual(compare.left(), compare.right()));
        } else if (compare.comparison() == Comparison.EQUAL && mayBeFiner(compare.left())) {
            return Optional.of(isEqual(compare.right(), compare.left()));
        }
        List<Col> sides = Terms.each(compare.children(), columns::key);
        if (compare.comparison() == Comparison.MATCHES) {
            Term complete = SparkCall.all(Terms.concat(
                    List.of(on(sides.get(0).code(), "equalTo", sides.get(1).code())),
                    fieldsPresent(sides.get(0).code(), compare.operands())));
            return Optional.of(Col.from(complete, sides));
        }
        long nullable = sides.stream().filter(Col::canBeNull).count();
        boolean isNullSafe = nullable > (isTwoValued ? 0 : 1);
        Col equal = Col.from(
                SparkCall.operator(
                        sides.get(0).code(),
                        isNullSafe ? "eqNullSafe" : "equalTo",
                        sides.get(1).code()),
                sides);
        return Optional.of(isNullSafe ? equal.nullable(false) : equal);
    }

    private Col isEqual(Term ofRow, Term ofDriver) {
        Col column = columns.value(ofRow);
        return Col.ofDriver(Literal.isEqual(ofDriver, column.code()), ofDriver)
                .nullable(false)
                .failing(column.canFail());
    }

    private static List<Term> fieldsPresent(Term value, Type type) {
        List<Term> tests = new ArrayList<>();
        for (Shape.Field field :
                type.shape() instanceof Shape.Fields ? Encodable.fieldsOf(type) : List.<Shape.Field>of()) {
            Term part = on(value, "getField", text(field.name()));
            tests.add(on(part, "isNotNull"));
            tests.addAll(fieldsPresent(part, field.type()));
        }
        return tests;
    }

    private Optional<Col> ordered(Term.Compare compare) {
        Type type = compare.operands();
        if ((!Encodable.isOrdered(type) && !Encodable.isEnum(type))
                || compare.children().stream().anyMatch(this::isComputedTime)) {
            return Optional.empty();
        }
        List<Col> sides = List.of(
                side(compare.left(), compare.comparison().mirrored()), side(compare.right(), compare.comparison()));
        List<Term> keys =
                Terms.each(sides, side -> columns.sortKeys(side, type, compare).get(0));
        String method = switch (compare.comparison()) {
            case LESS -> "lt";
            case LESS_OR_EQUAL -> "leq";
            case GREATER -> "gt";
            case GREATER_OR_EQUAL -> "geq";
            case EQUAL, MATCHES -> throw new IllegalArgumentException("not an order");
        };
        return Optional.of(Col.from(SparkCall.operator(keys.get(0), method, keys.get(1)), sides));
    }

    /** Such a time, {@code Instant.now()} for one, may be finer than a column. */
    private boolean isComputedTime(Term side) {
        return Encodable.hasNanoseconds(side.type())
                && !job.isOnDriver(side)
                && Terms.any(side, node -> node instanceof Term.Call || node instanceof Term.Apply);
    }

    /** {@code comparison} is how the other side compares with this one. */
    private Col side(Term value, Comparison comparison) {
        boolean roundsUp = comparison == Comparison.LESS || comparison == Comparison.GREATER_OR_EQUAL;
        return mayBeFiner(value) ? Col.ofDriver(Literal.bound(value, roundsUp), value) : columns.value(value);
    }

    /** Whether it is a value of the driver's that a column may be too coarse or too narrow for. */
    private boolean mayBeFiner(Term value) {
        return (value.type().is(Shape.Basic.DECIMAL) || Encodable.isTime(value.type())) && job.isOnDriver(value);
    }
}
