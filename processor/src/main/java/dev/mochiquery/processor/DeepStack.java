package dev.mochiquery.processor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Runs a phase where it has stack enough for a long query. The phases recurse once for each {@code let} and each
 * clause, and the compiler's own thread has room for a few hundred of them.
 */
final class DeepStack {
    /** A shorter text stays on the compiler's thread. */
    private static final int MIN_TEXT_LENGTH = 2_000;

    /** Only what is used of it takes memory. */
    private static final long BYTES = 256L << 20;

    private DeepStack() {}

    /** The caller waits, so the compiler's model is still used by one thread at a time. */
    static void run(int textLength, Runnable phase) {
        if (textLength < MIN_TEXT_LENGTH) {
            phase.run();
            return;
        }
        try {
            CompletableFuture.runAsync(phase, task -> new Thread(null, task, "mochi-query", BYTES).start())
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
