package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Value.Scalar;
import java.util.function.UnaryOperator;

/** Something to loop over. */
sealed interface Source {
    /** The body of a loop, and its variable. */
    record Loop(Block body, Code item) {}

    /** Writes the plain Java loop. */
    Loop loop(Block block);

    /** The elements of an {@code Iterable} or an array. */
    record Each(Scalar elements, TypeName type, String hint) implements Source {
        @Override
        public Loop loop(Block outer) {
            Block block = outer.when(elements.present());
            Block body = block.child();
            Local item = body.name(type, hint);
            block.loop(Code.of("for ($T $L : $L)", type, item, elements.code()), body);
            return new Loop(body, item.code());
        }
    }

    /** The ints from zero up to a size. */
    record Count(Code size, String hint) implements Source {
        @Override
        public Loop loop(Block block) {
            Block body = block.child();
            Local item = body.name(TypeName.INT, hint);
            block.loop(Code.of("for (int $L = 0; $L < $L; $L++)", item, item, size, item), body);
            return new Loop(body, item.code());
        }
    }

    /** Row numbers that each lead to the next, until one is negative. */
    record Chain(Code first, UnaryOperator<Code> next, String hint) implements Source {
        @Override
        public Loop loop(Block block) {
            Block body = block.child();
            Local item = body.name(TypeName.INT, hint);
            block.loop(
                    Code.of("for (int $L = $L;$W$L >= 0;$W$L = $L)", item, first, item, item, next.apply(item.code())),
                    body);
            return new Loop(body, item.code());
        }
    }
}
