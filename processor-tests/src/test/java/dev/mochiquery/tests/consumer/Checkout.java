package dev.mochiquery.tests.consumer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** This project's own files. */
final class Checkout {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final String VERSION = System.getProperty("consumer.version");

    private Checkout() {}

    /** Another Maven must not build in the folders that this one is using. */
    static Path copyTo(Path folder) throws IOException {
        Folders.copy(ROOT, folder, Set.of("target", ".git"));
        return folder;
    }
}
