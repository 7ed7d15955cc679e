package dev.mochiquery.spark;

import dev.mochiquery.runtime.MochiQueryException;
import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.apache.spark.sql.Encoder;
import org.jspecify.annotations.Nullable;

/**
 * Generated code with its encoders, on its way to the executors. It is public because the code that Spark generates calls it.
 *
 * <p>A local executor finds classes through the loader that started the session. A notebook, a test runner or a restarted
 * application has moved on from that, so within one JVM the code is read back through its own loader.
 */
public final class JavaFunction implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final Map<ClassLoader, UUID> LOADERS = new WeakHashMap<>();

    private record Parts<I, O>(Columns.Function<I, O> code, Encoder<I> input, Encoder<O> output)
            implements Serializable {
        Function<@Nullable Object, @Nullable Object> onColumns() {
            return Encodings.reader(input).andThen(this::run).andThen(Encodings.writer(output));
        }

        private @Nullable O run(I argument) {
            try {
                return code.apply(argument);
            } catch (Exception thrown) {
                throw thrown instanceof MochiQueryException own ? own : new Failure(thrown);
            }
        }
    }

    /** Tells what the user's code has thrown from what Spark has wrapped it in. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Failure(Exception cause) {
            super(cause);
        }
    }

    private final String name;
    private final UUID loaderId;
    private final byte[] parts;
    private transient @Nullable ClassLoader loader;
    private transient @Nullable Function<@Nullable Object, @Nullable Object> function;

    <I, O> JavaFunction(String name, Columns.Function<I, O> code, Encoder<I> input, Encoder<O> output) {
        this.name = name;
        synchronized (LOADERS) {
            loaderId = LOADERS.computeIfAbsent(loaderFor(code), unused -> UUID.randomUUID());
        }
        parts = Encodings.serialized(new Parts<>(code, input, output));
    }

    /** The runtime's own functions may still have encoders of the user's classes. */
    private static ClassLoader loaderFor(Object code) {
        boolean isGenerated = !code.getClass().getPackageName().equals(JavaFunction.class.getPackageName());
        return isGenerated
                ? code.getClass().getClassLoader()
                : Thread.currentThread().getContextClassLoader();
    }

    public JavaFunction itself() {
        return this;
    }

    /** Takes and gives a value as Spark holds it. */
    public synchronized @Nullable Object apply(@Nullable Object argument) {
        Thread thread = Thread.currentThread();
        ClassLoader sparks = thread.getContextClassLoader();
        if (loader == null) {
            loader = ownLoader().orElse(sparks);
        }
        // Spark compiles an encoder's code against the thread's loader.
        thread.setContextClassLoader(loader);
        try {
            if (function == null) {
                function = ((Parts<?, ?>) Encodings.deserialized(parts, loader)).onColumns();
            }
            return function.apply(argument);
        } finally {
            thread.setContextClassLoader(sparks);
        }
    }

    private Optional<ClassLoader> ownLoader() {
        synchronized (LOADERS) {
            return LOADERS.entrySet().stream()
                    .filter(entry -> entry.getValue().equals(loaderId))
                    .map(Map.Entry::getKey)
                    .findFirst();
        }
    }

    /** For Spark's plans. */
    @Override
    public String toString() {
        return "UDF:" + name;
    }
}
