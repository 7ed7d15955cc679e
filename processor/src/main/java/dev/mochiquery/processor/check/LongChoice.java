package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses among any number of values with a term that stays shallow, since every later phase recurses on it. A long
 * choice first finds the number of the test that holds, and then the value by halving.
 */
final class LongChoice {
    /** Up to this many tests are simply nested, each in the {@code else} of the one before. */
    static final int MAX_NESTED = 32;

    private LongChoice() {}

    /** The value of the first test that holds. There is one more value, for when none does. */
    static Term of(List<Term> tests, List<Term> values, Type type) {
        if (tests.size() <= MAX_NESTED) {
            return nested(tests, values, type);
        }
        Variable arm = new Variable("arm", Type.of(new Shape.Int(0, tests.size())));
        return new Term.Let(
                arm,
                numberOfFirst(tests, 0, tests.size(), arm.type()),
                false,
                valueAt(arm, values, 0, values.size(), type));
    }

    private static Term nested(List<Term> tests, List<Term> values, Type type) {
        Term result = values.get(tests.size());
        for (int i = tests.size() - 1; i >= 0; i--) {
            result = new Term.If(tests.get(i), values.get(i), result, type);
        }
        return result;
    }

    /** It is {@code to} if none of the tests in the range holds. */
    private static Term numberOfFirst(List<Term> tests, int from, int to, Type type) {
        if (to - from <= MAX_NESTED) {
            List<Term> numbers = IntStream.rangeClosed(from, to)
                    .<Term>mapToObj(Term.Constant::of)
                    .toList();
            return nested(tests.subList(from, to), numbers, type);
        }
        int middle = (from + to) / 2;
        Variable early = new Variable("arm", type);
        Term choice =
                new Term.If(isBelow(early, middle), new Term.Ref(early), numberOfFirst(tests, middle, to, type), type);
        return new Term.Let(early, numberOfFirst(tests, from, middle, type), false, choice);
    }

    private static Term valueAt(Variable arm, List<Term> values, int from, int to, Type type) {
        int middle = (from + to) / 2;
        return middle == from
                ? values.get(from)
                : new Term.If(
                        isBelow(arm, middle),
                        valueAt(arm, values, from, middle, type),
                        valueAt(arm, values, middle, to, type),
                        type);
    }

    private static Term isBelow(Variable arm, int bound) {
        return new Term.Compare(Comparison.LESS, new Term.Ref(arm), Term.Constant.of(bound), arm.type());
    }
}
