package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * An addend that is computed for every row, also those that a mask drops. If it could overflow, its operands are masked
 * first, so that a dropped row computes with zeros and raises no error.
 */
final class MaskedArithmetic {
    private final Map<Variable, Value> operands = new LinkedHashMap<>();
    private final Term overOperands;

    MaskedArithmetic(Term addend, Function<Term, Value> evaluate) {
        overOperands = MaskedFilter.isCheap(addend) ? named(addend, evaluate) : withOperandsNamed(addend, evaluate);
    }

    static boolean suits(Term addend) {
        return onZeros(addend).isPresent();
    }

    /** Empty if it overflows even then, or is not made of sums, differences and products of cheap integers. */
    private static Optional<BigInteger> onZeros(Term given) {
        Term term = Terms.bare(given);
        if (!term.type().isInt()) {
            return Optional.empty();
        } else if (term instanceof Term.Constant constant && constant.value() instanceof Number number) {
            return Optional.of(BigInteger.valueOf(number.longValue()));
        } else if (MaskedFilter.isCheap(term)) {
            return Optional.of(BigInteger.ZERO);
        } else if (term instanceof Term.Apply apply
                && apply.operation() instanceof Arithmetic operator
                && apply.arguments().size() == 2) {
            Optional<BigInteger> right = onZeros(apply.arguments().get(1));
            return onZeros(apply.arguments().get(0))
                    .flatMap(left -> switch (operator) {
                        case ADD -> right.map(left::add);
                        case SUBTRACT -> right.map(left::subtract);
                        case MULTIPLY -> right.map(left::multiply);
                        case DIVIDE, REMAINDER, NEGATE -> Optional.empty();
                    })
                    .filter(result -> result.bitLength() < Long.SIZE);
        }
        return Optional.empty();
    }

    private Term withOperandsNamed(Term term, Function<Term, Value> evaluate) {
        if (Terms.bare(term) instanceof Term.Constant) {
            return term;
        }
        return MaskedFilter.isCheap(term) ? named(term, evaluate) : term.map(part -> withOperandsNamed(part, evaluate));
    }

    private Term named(Term operand, Function<Term, Value> evaluate) {
        Variable name = new Variable("operand", operand.type());
        operands.put(name, evaluate.apply(operand));
        return new Term.Ref(name);
    }

    Condition present() {
        return Condition.all(Terms.each(List.copyOf(operands.values()), Value::present));
    }

    /** The addend, in a block where its operands are present. */
    Value under(Code mask, Emitter emitter, Block block) {
        if (overOperands instanceof Term.Ref) {
            return operands.values().iterator().next();
        }
        Row row = Row.EMPTY;
        for (Map.Entry<Variable, Value> operand : operands.entrySet()) {
            Code masked = operand.getValue().scalar().code().binary("&", mask);
            row = row.with(operand.getKey(), new Scalar(masked, TypeName.LONG));
        }
        return emitter.value(overOperands, row, block);
    }
}
