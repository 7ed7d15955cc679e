package dev.mochiquery.io.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Things to close together, last first, each even if another fails. */
public final class Resources implements Closeable {
    private final Deque<Closeable> open = new ArrayDeque<>();

    public Resources() {}

    public <T extends Closeable> T add(T resource) {
        open.push(resource);
        return resource;
    }

    /** An empty file that only its owner can read, which closing deletes. */
    public Path temporaryFile() throws IOException {
        Path file = Files.createTempFile("mochi-query", null);
        open.push(() -> Files.deleteIfExists(file));
        return file;
    }

    @Override
    @SuppressWarnings("try") // The resource is there to be closed.
    public void close() throws IOException {
        if (!open.isEmpty()) {
            Closeable last = open.pop();
            try (Closeable others = this) {
                last.close();
            }
        }
    }
}
