package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.Iterator;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Something to loop over. */
public interface Source {
    /** The body of a loop, and its variable. */
    record Loop(Block body, Code item) {}

    /** Writes the plain Java loop. */
    Loop loop(Block block);

    /**
     * Writes a loop that can be left and entered again, because its position is declared in {@code state}. A source that
     * is always short may have none.
     */
    Optional<Loop> resumable(Block block, Block state);

    /** The elements of a list, in whatever Java type it has. */
    static Each over(Scalar list, Shape.ListOf shape, JavaType element, String hint) {
        return new Each(list, shape.kind(), element.name(), hint);
    }

    /** The same, for a list that may have to be closed. */
    static Closable over(Held list, Shape.ListOf shape, JavaType element, String hint) {
        return new Closable(over(list.source(), shape, element, hint), list);
    }

    private static Loop whileLoop(Block block, Code hasNext, TypeName type, String hint, Code next) {
        Block body = block.child();
        Code item = body.declareForEffect(type, hint, next);
        block.loop(Code.of("while ($L)", hasNext), body);
        return new Loop(body, item);
    }

    record Each(Scalar elements, Container.Kind kind, TypeName type, String hint) implements Source {
        @Override
        public Loop loop(Block outer) {
            Block block = outer.when(elements.present());
            if (kind == Container.Kind.STREAM || kind == Container.Kind.ITERATOR) {
                return stepwise(block, block);
            }
            Block body = block.child();
            Local item = body.name(type, hint);
            block.loop(Code.of("for ($T $L : $L)", type, item, elements.code()), body);
            return new Loop(body, item.code());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            return Optional.of(stepwise(block, state));
        }

        private Loop stepwise(Block block, Block state) {
            if (kind == Container.Kind.ARRAY) {
                Loop index = new Count(Code.of("0"), elements.code().dot("length"), TypeName.INT, "index")
                        .stepwise(block.when(elements.present()), state);
                return new Loop(
                        index.body(),
                        index.body().declare(type, hint, elements.code().at(index.item())));
            }
            Code iterator = state.once(
                    iteratorType(),
                    "iterator",
                    state.simplify(elements.present()).choose(iterator(), Code.NULL));
            return whileLoop(block.when(elements.present()), iterator.invoke("hasNext"), type, hint, next(iterator));
        }

        public TypeName iteratorType() {
            return type.isPrimitive()
                    ? ClassName.get(PrimitiveIterator.class).nestedClass("Of" + Names.capitalised(type.toString()))
                    : ParameterizedTypeName.get(ClassName.get(Iterator.class), WildcardTypeName.subtypeOf(type));
        }

        /** For anything but an array. */
        public Code iterator() {
            return kind == Container.Kind.ITERATOR
                    ? elements.code()
                    : elements.code().invoke("iterator");
        }

        public Code next(Code iterator) {
            return iterator.invoke(type.isPrimitive() ? "next" + Names.capitalised(type.toString()) : "next");
        }
    }

    /** A source that is the query's to close if the condition holds, and otherwise the caller's. */
    record Held(Scalar source, Condition isOwned) {
        private static final ClassName HELD = RuntimeClass.LAZY.nestedClass("Held");

        /** What closes it, or leaves it open. */
        Scalar resource(Block block) {
            return new Scalar(
                    Code.of("new $T<>($L, $L)", HELD, source.orNull(block), isOwned.code()),
                    ParameterizedTypeName.get(HELD, source.javaType()));
        }

        /** The source, read from the variable that holds its {@link #resource}. */
        Scalar readFrom(Code resource) {
            return source.derive(resource.invoke("source"), source.javaType());
        }
    }

    /** The elements of a stream, or of an iterator of the query's own. */
    record Closable(Each each, Held held) {
        /** What is to be closed. It may be null. */
        public Scalar resource(Block block) {
            Scalar elements = each.elements();
            if (!held.isOwned().isTrue()) {
                return held.resource(block);
            } else if (each.kind() == Container.Kind.STREAM) {
                return new Scalar(elements.orNull(block), elements.javaType());
            }
            return new Scalar(
                    Code.call(RuntimeClass.LAZY, "resourceOf", elements.orNull(block)),
                    ParameterizedTypeName.get(
                            RuntimeClass.LAZY.nestedClass("Resource"), WildcardTypeName.subtypeOf(each.type())));
        }

        /** The same elements, read from the variable that holds their {@link #resource}. */
        public Each readFrom(Code resource) {
            Scalar elements = held.isOwned().isTrue()
                    ? each.elements().derive(resource, each.elements().javaType())
                    : held.readFrom(resource);
            return new Each(elements, each.kind(), each.type(), each.hint());
        }
    }

    /**
     * Elements that are closed on every path. {@code open} writes the call that gives them just before the loop, so that
     * nothing can fail or be skipped between the two.
     */
    record Owned(Function<Block, Closable> open) implements Source {
        @Override
        public Loop loop(Block block) {
            Closable opened = open.apply(block);
            Scalar resource = opened.resource(block);
            Loop closing = block.closing(resource.javaType(), "source", resource.code());
            return opened.readFrom(closing.item()).loop(closing.body());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            Block first = block.child();
            Closable opened = open.apply(first);
            Each each = opened.each();
            Code iterator = state.declare(each.iteratorType(), "iterator", Code.NULL);
            first.when(each.elements().present().not()).jump("return false");
            first.add("closing($L)", opened.resource(first).code());
            first.add("$L = $L", iterator, each.iterator());
            block.when(Condition.compare(iterator, "==", Code.NULL), first);
            return Optional.of(
                    whileLoop(block, iterator.invoke("hasNext"), each.type(), each.hint(), each.next(iterator)));
        }
    }

    /** The {@code Values} of each row of a file. {@code reader} creates the runtime's {@code RowReader}. */
    record FileRows(Code reader) implements Source {
        @Override
        public Loop loop(Block block) {
            Loop open = block.closing(RuntimeClass.ROW_READER, "reader", reader);
            return rows(open.body(), open.item());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            return Optional.of(
                    rows(block, state.declare(RuntimeClass.ROW_READER, "reader", Code.of("closing($L)", reader))));
        }

        private static Loop rows(Block block, Code open) {
            Code values = block.declare(RuntimeClass.VALUES, "values", open.invoke("row"));
            Block body = block.child();
            block.loop(Code.of("while ($L)", open.invoke("next")), body);
            return new Loop(body, values);
        }
    }

    /**
     * The rows of an {@code InputStream} or a {@code Reader} that is closed on every path. As for {@link Owned},
     * {@code open} writes the call that gives it.
     */
    record OwnedFileRows(Function<Block, Held> open, BiFunction<Scalar, Block, FileRows> rows) implements Source {
        @Override
        public Loop loop(Block block) {
            Held input = open.apply(block);
            Scalar resource = input.resource(block);
            Loop closing = block.closing(resource.javaType(), "input", resource.code());
            return rows.apply(input.readFrom(closing.item()), closing.body()).loop(closing.body());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            Block first = block.child();
            Held input = open.apply(first);
            Code reader = state.declare(RuntimeClass.ROW_READER, "reader", Code.NULL);
            first.add("closing($L)", input.resource(first).code());
            first.add(
                    "$L = closing($L)",
                    reader,
                    rows.apply(input.source(), first).reader());
            block.when(Condition.compare(reader, "==", Code.NULL), first);
            return Optional.of(FileRows.rows(block, reader));
        }
    }

    /** What a stream pushes into an operator. */
    record Events(TypeName type, String hint) implements Source {
        @Override
        public Loop loop(Block block) {
            return block.loopOverEvents(type, hint);
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            return Optional.empty();
        }
    }

    /** The numbers from one up to another. */
    record Count(Code from, Code to, TypeName type, String hint) implements Source {
        public Count(Code size, String hint) {
            this(Code.of("0"), size, TypeName.INT, hint);
        }

        @Override
        public Loop loop(Block block) {
            Block body = block.child();
            Local item = body.name(type, hint);
            block.loop(
                    Code.of(
                            "for ($T $L = $L; $L; $L++)",
                            type,
                            item,
                            from,
                            item.code().binary("<", to),
                            item),
                    body);
            return new Loop(body, item.code());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            return Optional.of(stepwise(block, state));
        }

        private Loop stepwise(Block block, Block state) {
            Code next = state.declare(type, "next", from);
            return whileLoop(block, next.binary("<", to), type, hint, Code.of("$L++", next));
        }
    }

    /**
     * Row numbers that each lead to the next, until one is negative.
     *
     * @param isPending while this holds, the loop runs once more with the negative number
     */
    record Chain(Code first, UnaryOperator<Code> next, Condition isPending, String hint) implements Source {
        @Override
        public Loop loop(Block block) {
            Block body = block.child();
            Local item = body.name(TypeName.INT, hint);
            Code goesOn = Condition.compare(item.code(), ">=", Code.of("0"))
                    .or(isPending)
                    .code();
            block.loop(
                    Code.of("for (int $L = $L;$W$L;$W$L = $L)", item, first, goesOn, item, next.apply(item.code())),
                    body);
            return new Loop(body, item.code());
        }

        @Override
        public Optional<Loop> resumable(Block block, Block state) {
            return Optional.empty();
        }
    }
}
