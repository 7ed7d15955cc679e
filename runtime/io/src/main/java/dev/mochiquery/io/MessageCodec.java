package dev.mochiquery.io;

import java.io.IOException;
import java.util.function.Function;

/**
 * A Protocol Buffers message's own methods, so that this module does not depend on that library.
 *
 * @param <T> the message
 * @param parser its {@code parseFrom}
 * @param writer its {@code toByteArray}
 */
public record MessageCodec<T>(Parser<T> parser, Function<T, byte[]> writer) {
    /**
     * Reads one whole message.
     *
     * @param <T> the message
     */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(byte[] bytes) throws IOException;
    }
}
