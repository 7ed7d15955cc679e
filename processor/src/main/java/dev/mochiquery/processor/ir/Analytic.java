package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.builtin.Ranking;
import dev.mochiquery.processor.type.Shape;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One function of an {@link Analysis}. It gives each row a value of {@code variable}. */
public sealed interface Analytic extends Node {
    Variable variable();

    @Override
    Analytic map(UnaryOperator<Term> change);

    /** The terms that are evaluated once, before any row. */
    List<Term> setup();

    @Override
    default List<Variable> binds() {
        return List.of(variable());
    }

    /** {@code tiles} is the argument of {@code ntile}. */
    record Rank(
            Variable variable, Ranking ranking, @Nullable Term tiles, Origin origin) implements Analytic {
        @Override
        public Analytic map(UnaryOperator<Term> change) {
            return new Rank(variable, ranking, tiles == null ? null : change.apply(tiles), origin);
        }

        @Override
        public List<Term> setup() {
            return children();
        }

        @Override
        public boolean canFail() {
            return tiles != null && ((Shape.Int) tiles.type().shape()).min() < 1;
        }
    }

    /**
     * {@code lag} or {@code lead}.
     *
     * @param value is read from the other row, and costs nothing to repeat
     * @param fallback is evaluated for the row itself, if there is no other
     */
    record Neighbour(Variable variable, boolean looksBack, Term value, Term offset, Term fallback) implements Analytic {
        @Override
        public Analytic map(UnaryOperator<Term> change) {
            return new Neighbour(
                    variable, looksBack, change.apply(value), change.apply(offset), change.apply(fallback));
        }

        @Override
        public List<Term> setup() {
            return List.of(offset);
        }
    }

    /** An aggregate of a frame. A row may be added more than once, so its terms must cost nothing to repeat. */
    record Framed(Aggregation aggregation, Frame frame) implements Analytic {
        @Override
        public Variable variable() {
            return aggregation.variable();
        }

        @Override
        public Analytic map(UnaryOperator<Term> change) {
            return new Framed(aggregation.map(change), frame.map(change));
        }

        @Override
        public List<Term> setup() {
            return frame.distances();
        }

        @Override
        public boolean canFail() {
            return aggregation.canFail();
        }
    }
}
