package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHUNKS;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.type.Names;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a pipeline that runs in parallel: a method that adds a chunk to an operator's state, a method that merges two
 * such states, and the call that hands both to the runtime. Few rows are one chunk, and skip the runtime.
 */
final class ChunkedRun {
    /** Writes the code that adds a later chunk's state to this one. */
    @FunctionalInterface
    interface Merger {
        /** {@code inLater} turns code that reads the state into code that reads the later one. */
        void write(Block block, UnaryOperator<Code> inLater);
    }

    private final Emitter emitter;
    private final Block method;
    private final Local state;
    private final UnaryOperator<Code> creation;
    private boolean isKeyed;
    private final Local part;
    private final Local from;
    private final Local to;
    private UnaryOperator<Code> options = UnaryOperator.identity();
    private @Nullable Code failure;

    /**
     * Starts a run.
     *
     * @param method has declared the state, and assigns to no local, since lambdas capture them
     * @param creation makes a state with the capacity that the runtime suggests
     */
    ChunkedRun(Emitter emitter, Block method, Local state, UnaryOperator<Code> creation) {
        this.emitter = emitter;
        this.method = method;
        this.state = state;
        this.creation = creation;
        part = method.name(state.type(), "part");
        from = method.name(TypeName.LONG, "from");
        to = method.name(TypeName.LONG, "to");
    }

    /** A run that fills a store with rows. */
    static ChunkedRun ofRows(Emitter emitter, Block method, Store store) {
        return new ChunkedRun(emitter, method, store.local(), store::creationFor);
    }

    /** A run that fills a store with keys: see {@link #keyed}. */
    static ChunkedRun ofKeys(Emitter emitter, Block method, Store store, Code entries) {
        return new ChunkedRun(
                        emitter,
                        method,
                        store.local(),
                        capacity -> store.state().creation(unused -> capacity))
                .keyed(entries);
    }

    /** Says that chunks may repeat each other's entries, of which the state has this many. The runtime may then move the state, so the method returns it at once. */
    ChunkedRun keyed(Code entries) {
        isKeyed = true;
        options = chunks -> chunks.invoke("keyed", lambda(entries, part));
        return this;
    }

    /** Ends the run once the state's size is at least the wanted one. */
    ChunkedRun until(Code size, Code wanted) {
        options = chunks -> chunks.invoke("until", lambda(size, part), wanted);
        return this;
    }

    /** Keeps the rows before one that fails, and puts what that has thrown into this variable. */
    ChunkedRun keepingFailureIn(Code variable) {
        failure = variable;
        return this;
    }

    void write(String verb, Consumer<Driver> pipeline, Merger merger) {
        Block chunk = method.fork(Condition.TRUE);
        ChunkDriver driver = new ChunkDriver(method, chunk, from.code(), to.code());
        pipeline.accept(driver);
        Code fill = method.unit().extract(Names.compound(verb, "chunk"), TypeName.VOID, chunk, state, from, to);
        Code first = driver.positions().from();
        Code end = driver.positions().to();
        Condition splits = Condition.of(Code.call(CHUNKS, "splits", first, end));
        if (failure != null) {
            emitter.freezeIndexesIn(fill, method.when(splits));
            method.add("$L = $L", failure, chunks(method, fill, merger).invoke("attempt", first, end));
            return;
        }
        method.branch(
                splits,
                many -> {
                    emitter.freezeIndexesIn(fill, many);
                    Code run = chunks(many, fill, merger).invoke("run", first, end);
                    if (isKeyed) {
                        many.jump("return $L", run);
                    } else {
                        many.add(run);
                    }
                },
                few -> few.add(fill.replacing(from, first).replacing(to, end)));
    }

    private Code chunks(Block block, Code fill, Merger merger) {
        Local count = block.name(TypeName.INT, "count");
        Local later = block.name(state.type(), "later");
        Block merging = block.child();
        merger.write(merging, code -> code.replacing(state, later.code()));
        Code merge = block.unit().extract("merge", TypeName.VOID, merging, state, later);
        TypeName type = ParameterizedTypeName.get(CHUNKS, state.type());
        List<Code> arguments = List.of(
                state.code(),
                lambda(creation.apply(count.code()), count),
                lambda(fill, part, from, to),
                lambda(merge, part, later));
        return options.apply(block.declare(type, "chunks", Places.construct(type, arguments)));
    }

    /** In its body, the state is the chunk's own. */
    private Code lambda(Code body, Local... parameters) {
        String names = Arrays.stream(parameters).map(Local::name).collect(Collectors.joining(", "));
        return Code.of(parameters.length == 1 ? "$L -> $L" : "($L) -> $L", names, body.replacing(state, part.code()));
    }
}
